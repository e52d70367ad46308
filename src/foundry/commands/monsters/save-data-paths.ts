import { dataPaths, dataPathsSchema } from "../../records/monsters/data-paths.js";
import { defineCommand } from "../command.js";

/** Takes the changed paths alone. An empty one is removed. */
export const saveDataPaths = defineCommand({
  from: "gm",
  input: dataPathsSchema,
  async run(changes) {
    const paths = Object.entries({ ...dataPaths.read(), ...changes });
    await dataPaths.write(Object.fromEntries(paths.filter(([, path]) => path)));
  },
});
