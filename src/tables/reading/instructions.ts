// Rows that name nothing, but say what to do.
import { meanOfFormula } from "../../dice/formula.js";
import { InputError } from "../../input.js";
import type { Row } from "../rows.js";
import { formulaOf } from "./figures.js";

const NOTHING = /^(?:nothing|none|nil|n\/a|[-–—]+)$/i;
/** In prose, these would be a room's description. */
const NO_THINGS = /^(?:empty|no(?: \p{L}+){1,2}|nothing(?! but| except| save)(?: \p{L}+){1,3})$/iu;
/** "Roll of silk" is a thing. */
const ROLL = /^(?:re-?roll\b|roll (?:(?:again|once|twice|thrice|on|two|three)\b|\S+ (?:more )?times\b))/i;
const OTHER_TABLE = /\bon (?!(?:this|the same|the) (?:table|list|chart)\b)/i;

export function instructionIn(line: string, prose: boolean, uuid?: string): Row | undefined {
  const sentence = line.replace(/^[([]|[.!,;:()\]].*/g, "").trim();
  const whole = prose ? line.replace(/[.!]$/, "") : /\d/.test(line) ? line : line.replace(/^[([]| ?[.!()\]].*/g, "");
  if (!uuid && (NOTHING.test(whole) || (!prose && NO_THINGS.test(whole)))) return { nothing: true };
  if (!ROLL.test(sentence)) return undefined;

  const [, count = ""] = /(\S+) (?:more )?times/i.exec(sentence) ?? /^roll (\w+)/i.exec(sentence) ?? [];
  const quantity = /twice/i.test(sentence) ? "2" : /thrice/i.test(sentence) ? "3" : (formulaOf(count) ?? "1");
  if (uuid) return { name: sentence, uuid, quantity };
  if (OTHER_TABLE.test(sentence)) throw new InputError(`"${sentence}"`, "names another table: link that table");
  return { again: Math.max(1, Math.round(meanOfFormula(quantity) ?? 1)) };
}
