import * as v from "valibot";
import { check } from "../../input.js";
import type { Hoard } from "../../treasure/hoard.js";
import { type HoardRequest, METHOD_NAMES, rollHoard } from "../../treasure/roll-hoard.js";
import { UserError } from "../errors.js";
import { t } from "../i18n.js";
import { loadTables } from "../tables/own-tables.js";
import { fightersIn, groupsOf, type Source } from "./foes.js";
import { METHOD_FORMS } from "./methods/index.js";
import { defaultMethod } from "./options.js";

/** Any fields of a request, which replace what the monsters and the settings give. */
export type RollForOptions = Partial<HoardRequest> & { seed?: string };

const optionsSchema = v.looseObject({ method: v.optional(v.picklist(METHOD_NAMES)), seed: v.optional(v.string()) });

export async function rollFor(monsters: Source[], options: RollForOptions = {}): Promise<Hoard> {
  const { method = defaultMethod("window"), seed, ...fields } = check(optionsSchema, options, "options");
  check(v.array(v.unknown()), monsters, "monsters");
  const groups = groupsOf(monsters);
  const form = METHOD_FORMS.get(method);
  const unknown = groups.find(({ facts }) => (form?.forFighters ? facts?.cv : facts?.hd) == null)?.facts;
  if (unknown) throw new UserError(t("Treasure.Errors.NoHdFor", { name: unknown.name }));
  const foes = groups.flatMap(({ facts, count }) => (facts?.hd ? { ...facts, hd: facts.hd, count } : []));
  const request = groups.length > 0 && (form?.forFighters?.(fightersIn(groups)) ?? form?.forFoes?.(foes));
  if (!request) throw new UserError(t("Treasure.Errors.NoMonsters"));
  return rollHoard({ ...request, ...fields }, { seed, tables: await loadTables() });
}
