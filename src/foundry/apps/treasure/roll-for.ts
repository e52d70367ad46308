import * as v from "valibot";
import { check } from "../../../input.js";
import { classicTypeOf } from "../../../monsters/classic-types.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { type HoardRequest, METHOD_NAMES, rollHoard } from "../../../treasure/roll-hoard.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { loadChance } from "../../world/treasure/chance.js";
import { type ActorOrToken, factsIn, listMonsters } from "../../world/treasure/foes.js";
import { defaultMethod } from "../../world/treasure/house-rules.js";
import { METHOD_FORMS } from "./methods/index.js";

/** Any fields of a request, which replace what the monsters and the settings give. */
export type RollForOptions = Partial<HoardRequest> & { seed?: string };

const optionsSchema = v.looseObject({ method: v.optional(v.picklist(METHOD_NAMES)), seed: v.optional(v.string()) });

export async function rollFor(monsters: ActorOrToken[], options: RollForOptions = {}): Promise<Hoard> {
  const { method = defaultMethod("window"), seed, ...fields } = check(optionsSchema, options, "options");
  check(v.array(v.unknown()), monsters, "monsters");
  const foes = listMonsters(monsters).flatMap(({ actor, count }) => {
    const facts = factsIn({ actor });
    if (facts?.hd === null) throw new UserError(t("Treasure.Errors.NoHdFor", { name: facts.name }));
    return facts
      ? { ...facts, treasureType: facts.treasureType ?? classicTypeOf(facts.name), hd: facts.hd, count }
      : [];
  });
  const request = foes.length > 0 && METHOD_FORMS.get(method)?.forFoes?.(foes);
  if (!request) throw new UserError(t("Treasure.Errors.NoMonsters"));
  return rollHoard({ ...request, ...fields }, { ...(await loadChance()), seed });
}
