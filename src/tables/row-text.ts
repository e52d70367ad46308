// Reads a table's rows as GMs type them: "2d6 wolf pelts (5 gp)", "Silver ring, 1,200gp", "[[1d4]] rubies".
import { meanOfFormula } from "../dice/formula.js";
import { parseHitDice } from "../monsters/hit-dice.js";
import type { Coinage } from "../money/coinage.js";
import { takePrice } from "./row-price.js";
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
const DICE = String.raw`(?:\(?\d*d\d+|\d{1,3}(?:,\d{3})+|\d+)(?:\s*[-–+*x×]\s*(?:\d*d\d+|\d+)\)?)*`;

/** A number that measures the thing, as in "10 foot pole", is no count of it. */
const MEASURE = String.raw`(?:ft|f(?:oo|ee)t|inch(?:es)?|yards?|lbs?|pounds?|oz|ounces?|HD)\b`;
const LEADING_COUNT = new RegExp(String.raw`^(${DICE})(?:\s*[x×])?\s+(?!${MEASURE})(?=\S)`, "i");
const TRAILING_COUNT = new RegExp(String.raw`(?:^|[\s,(])[x×]\s*(${DICE})|\(\s*((?=\d*d\d)${DICE})\s*\)`, "i");
const WEIGHT = /(?<=^|[(,;]\s*)(\d*\.?\d+)\s*(?:lbs?|pounds?)\b\.?(?:\s*each)?(?=\s*(?:$|[),;]))/i;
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
  return name || row.uuid ? { name, ...row } : null;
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

  take(WEIGHT, (pounds) => (row.weight = Number(pounds)));
  take(MOST, (most) => (row.most = Math.max(1, Number(most))));
  take(HIT_DICE, (dice) => (row.hd = parseHitDice(dice) ?? undefined));
  line = takePrice(line, row, coinage, wholeRow);
  take(TRAILING_COUNT, keepCount);
  take(LEADING_COUNT, keepCount);
  return tidy(line);
}

/** "2-8" is a range, where "1d6-1" is a sum. */
function asFormula(count: string): string | undefined {
  const [, least, most] = /^(\d+)\s*[-–]\s*(\d+)$/.exec(count)?.map(Number) ?? [];
  const range = least !== undefined && most !== undefined && `1d${most - least + 1}+${least}-1`;
  const written = count.replace(/[\s,]/g, "").toLowerCase();
  const formula = range || (written.includes("(") ? written : written.replace(")", ""));
  return meanOfFormula(formula) === null ? undefined : formula;
}

/** Clears away the brackets and punctuation that stood round the figures. */
function tidy(text: string): string {
  return text
    .replace(/[([][\s,;]*(?:[)\]]|$)/g, "")
    .replace(/^[\s,;:.–—]+|[\s,;:.=–—-]+$/g, "")
    .replace(/ +(?=[ ,;])/g, "");
}

/** A GM's braces and brackets are just punctuation. */
function asPattern(text: string): string {
  return text.replace(/[{[]/g, "(").replace(/[}\]]/g, ")");
}
