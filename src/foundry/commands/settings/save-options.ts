import * as v from "valibot";
import { OPTION_GROUPS } from "../../world/settings/groups.js";
import { defineCommand } from "../command.js";

const changesTo = ({ fields }: (typeof OPTION_GROUPS)[number]) =>
  v.strictObject(Object.fromEntries(Object.entries(fields).map(([key, { schema }]) => [key, v.optional(schema)])));

/** Takes the changed fields alone, by group, so that what another GM has saved meanwhile stands. */
export const saveOptions = defineCommand({
  from: "gm",
  input: v.strictObject(Object.fromEntries(OPTION_GROUPS.map((group) => [group.name, v.optional(changesTo(group))]))),
  async run(changes) {
    for (const { name, write } of OPTION_GROUPS) {
      const changed = changes[name];
      if (changed) await write(changed);
    }
  },
});
