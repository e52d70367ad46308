// Reads a table's rows as GMs type them: "2d6 wolf pelts (5 gp)", "Silver ring, 1,200gp", "[[1d4]] rubies".
import { meanOfFormula } from "../dice/formula.js";
import { check } from "../input.js";
import { parseHitDice } from "../monsters/hit-dice.js";
import type { Coinage } from "../money/coinage.js";
import { AMOUNT, parseAmount } from "../money/parse.js";
import { rowSchema } from "./check-tables.js";
import { DICE, takePrice, WHOLE } from "./row-price.js";
import type { Row } from "./rows.js";

export const LABELS = [
  ["looks", "Looks"],
  ["trigger", "Trigger"],
  ["effect", "Effect"],
  ["clue", "Clue"],
] as const;

const LINK = /@(\w+)\[([^\]]+)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[\s*(?:\/\w+\s+)?([^\]#]*?)\s*(?:#[^\]]*)?\]\](?:\{[^}]*\})?/g;
const LABEL = new RegExp(String.raw`\b(${LABELS.map(([field]) => field).join("|")})\s*:`, "i");
const COUNT = String.raw`(?:\d+ (?=d\d))?${DICE}|${WHOLE}(?: ?[-–+*x×] ?(?:${DICE}|${WHOLE}))*`;

/** A number that measures the thing, as in "10 foot pole", is no count of it. */
const MEASURE = String.raw`(?:ft|f(?:oo|ee)t|inch(?:es)?|yards?|lbs?|pounds?|oz|ounces?|HD)\b`;
const LEADING_COUNT = new RegExp(String.raw`^(${COUNT})(?:\s*[x×])?\s+(?!${MEASURE})(?=\S)`, "i");
const TRAILING_COUNT = new RegExp(String.raw`(?:^|[\s,(])[x×]\s*(${COUNT})|\(\s*(${DICE})\s*\)`, "i");
const WEIGHT = new RegExp(String.raw`(?<=^|[(,;] ?)(${AMOUNT}) ?(?:lbs?|pounds?)\b\.?(?: each)?(?= ?(?:$|[),;]))`, "i");
const TOTAL = /(?:\d|[csegp]\.?ps?\.?|gold|silver|copper|pieces|coins|dollars) ?(?:total|in all)\b/i;
const MOST = /(?<=^|[(,;]\s*)up to (\d+)(?=\s*(?:$|[),;]))/i;
const HIT_DICE = /([\d½][\d½/+*-]*)\s*HD\b|\bHD:?\s*([\d½][\d½/+*-]*)/i;

const LONGEST_LINE = 2_000;

/**
 * `lines` are a result's name and the lines of its description; the first with words in it names the row. In `prose`,
 * such as a line of dressing, numbers are just words. Null for an empty row.
 */
export function readRowText(lines: string[], coinage: Coinage, prose = false): Row | null {
  const row: Row = {};
  const plain = lines.map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/\s+/g, " ")
      .replace(LINK, (_, tag: string, target: string, label = "") => {
        row.uuid ??= tag === "UUID" ? target : `${tag}.${target}`;
        return label;
      })
      .replace(INLINE_ROLL, "$1")
      .replace(/\s+/g, " "),
  );

  const unlabelled = plain.map((line) => takeLabelled(line, row).trim()).filter(Boolean);
  const wholeRow = unlabelled.length === 1 && row.uuid === undefined;
  const words = prose ? unlabelled : unlabelled.map((line) => takeFigures(line, row, coinage, wholeRow));
  const [name = "", ...notes] = words.filter(Boolean);
  if (notes.length > 0) row.effect ??= asPattern(notes.join(" "));
  if (row.price && TOTAL.test(unlabelled.join())) {
    const sharedBy = meanOfFormula(row.quantity ?? "") || 1;
    row.price = Array.isArray(row.price) ? [row.price[0] / sharedBy, row.price[1] / sharedBy] : row.price / sharedBy;
  }
  // A figure out of range is this row's fault now, and not that of every later roll.
  return name || row.uuid ? check(rowSchema, { name, ...row }, `"${name}"`, true) : null;
}

/** Moves "Clue: a smell of tar" and its like into the row, and returns what came before. */
function takeLabelled(line: string, row: Row): string {
  const [before = "", ...parts] = line.split(LABEL);
  for (const [field] of LABELS) {
    const at = parts.findIndex((part, index) => index % 2 === 0 && part.toLowerCase() === field);
    if (at >= 0) row[field] = asPattern(tidy(parts[at + 1] ?? ""));
  }
  return parts.length > 0 ? tidy(before) : before;
}

function takeFigures(line: string, row: Row, coinage: Coinage, wholeRow: boolean): string {
  const take = (pattern: RegExp, keep: (figure: string) => void) => {
    line = line.replace(pattern, (...groups: unknown[]) => {
      keep(String(groups[1] ?? groups[2]));
      return "";
    });
  };
  const keepCount = (count: string) => (row.quantity ??= asFormula(count));

  take(WEIGHT, (pounds) => (row.weight = parseAmount(pounds) ?? Number(pounds)));
  take(MOST, (most) => (row.most = Math.max(1, Number(most))));
  take(HIT_DICE, (dice) => (row.hd = parseHitDice(dice) ?? undefined));
  line = takePrice(line, row, coinage, wholeRow);
  // In "1d6 x 100 gold pieces", the "x 100" is no count of its own.
  take(LEADING_COUNT.test(line) ? LEADING_COUNT : TRAILING_COUNT, keepCount);
  return tidy(line);
}

/** "2-8" is a range, where "1d6-1" is a sum. */
function asFormula(count: string): string | undefined {
  const [, least, most] = /^(\d+)\s*[-–]\s*(\d+)$/.exec(count)?.map(Number) ?? [];
  const range =
    least !== undefined && most !== undefined && `1d${Math.abs(most - least) + 1}+${Math.min(least, most)}-1`;
  const formula = range || count.replace(/[\s,]/g, "").toLowerCase();
  return meanOfFormula(formula) === null ? undefined : formula;
}

/** Clears away the brackets and punctuation that stood round the figures. */
function tidy(text: string): string {
  return text
    .replace(/[([][\s,;]*(?:[)\]]|$)/g, "")
    .replace(/(?<=\()[\s,;]+/g, "")
    .replace(/^[\s,;:.–—]+|[\s,;:.=–—-]+$/g, "")
    .replace(/ +(?=[ ,;])/g, "");
}

/** A GM's braces and brackets are just punctuation. */
function asPattern(text: string): string {
  return text.replace(/[{[]/g, "(").replace(/[}\]]/g, ")");
}
