import * as v from "valibot";
import { LONGEST_NAME, MOST_CODES, nameKey, withCodes } from "../../../monsters/codes.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { storedCodes, storedCodeSchema } from "../../records/monsters/own-codes.js";
import { defineCommand } from "../command.js";

/** A null code removes its name. Unless told to `replace` codes, it changes nothing if it would, and names them. */
export const changeCodes = defineCommand({
  from: "gm",
  input: v.object({
    changes: v.record(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), v.nullable(storedCodeSchema)),
    replace: v.boolean(),
  }),
  async run({ changes, replace }): Promise<{ wouldReplace: string[] }> {
    const codes = storedCodes.read();
    const changed = withCodes(codes, changes);
    if (Object.keys(changed).length > MOST_CODES) {
      throw new UserError(t("Monsters.Codes.TooMany", { most: MOST_CODES.toLocaleString(game.i18n.lang) }));
    }
    const stored = new Map(Object.entries(codes).map(([name, code]) => [nameKey(name), code]));
    const differs = (name: string) => (stored.get(nameKey(name)) ?? changes[name]) !== changes[name];
    const wouldReplace = replace ? [] : Object.keys(changes).filter(differs);
    if (wouldReplace.length === 0) await storedCodes.write(changed);
    return { wouldReplace };
  },
});
