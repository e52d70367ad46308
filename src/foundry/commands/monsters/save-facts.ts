import * as v from "valibot";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { overridesFlag, overridesSchema } from "../../records/monsters/overrides.js";
import { defineCommand } from "../command.js";

/** Of the `changed` facts, those in `facts` are set and the rest are cleared. Other facts stand. */
export const saveFacts = defineCommand({
  from: "gm",
  input: v.object({ uuid: v.string(), changed: v.array(v.string()), facts: overridesSchema }),
  async run({ uuid, changed, facts }) {
    const actor = await documentAt(uuid);
    if (!(actor instanceof Actor)) throw new UserError(t("Monsters.Facts.Gone"));
    const kept = Object.entries(overridesFlag.read(actor) ?? {}).filter(([name]) => !changed.includes(name));
    const entries = [...kept, ...Object.entries(facts).filter(([name]) => changed.includes(name))];
    // A token that lost its flag would go back to its actor's facts, not to none.
    if (entries.length === 0 && !actor.isToken) await overridesFlag.erase(actor);
    else await overridesFlag.write(actor, Object.fromEntries(entries));
  },
});
