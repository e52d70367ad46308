// Reads a table's rows as GMs write them: "2d6 wolf pelts (5 gp)", "Orc [[2d4]]", "Lamp of Tides: its flame leans…".
import * as v from "valibot";
import { meanOfFormula } from "../../dice/formula.js";
import { check, oneOf } from "../../input.js";
import { type Coinage, COINAGES } from "../../money/coinage.js";
import { parseHitDice } from "../../monsters/hit-dice.js";
import { textAt } from "../../systems/data.js";
import { coinageSchema } from "../../treasure/schema.js";
import { rowSchema } from "../check-tables.js";
import { LABELS, type Row, ROW_KINDS, type RowKind } from "../rows.js";
import { takeCount } from "./count.js";
import { amountsIn, formulaOf } from "./figures.js";
import { DESCRIPTION, HIT_DICE, HIT_DICE_APART, MOST, WEIGHT } from "./grammar.js";
import { instructionIn } from "./instructions.js";
import { linesOfHtml, type Link, plainLine } from "./markup.js";
import { Phrase, takeTokens, withoutStrayMarks } from "./phrase.js";
import { coinsIn, takePrice } from "./price.js";

/** A table result's own fields. `description` is HTML. */
export interface ResultText {
  name?: string | null;
  description?: string | null;
  documentUuid?: string | null;
  flags?: object;
}

const text = v.nullish(v.string());
const resultSchema = v.object({ name: text, description: text, documentUuid: text });

/** Null for a blank row. In `prose`, such as a line of dressing, numbers are just words. */
export function readRow(result: ResultText, kind: RowKind, coinage: Coinage = COINAGES.standard): Row | null {
  const { name, description, documentUuid } = check(resultSchema, result, "result");
  kind = check(oneOf(ROW_KINDS), kind, "kind");
  const lines = [name ?? "", ...linesOfHtml(description ?? "", kind !== "prose" && !name?.trim())];
  const row: Row = documentUuid ? { uuid: documentUuid } : {};
  const read = readLines(lines, row, kind, check(coinageSchema, coinage, "coinage"));
  // Better Rolltables keeps a row's count beside its text.
  const quantity = ["custom-quantity", "formula.formula"]
    .map((flag) => formulaOf(textAt(result, `flags.better-rolltables.brt-result-${flag}`).trim()))
    .find(Boolean);
  if (read?.name !== undefined && quantity && quantity !== "1") read.quantity = quantity;
  // A figure out of range is this row's fault now, and not that of every later roll.
  for (const each of read?.all ?? [read ?? {}]) check(rowSchema, each, `"${each.name ?? name}"`, true);
  return read;
}

function readLines(lines: string[], row: Row, kind: RowKind, coinage: Coinage): Row | null {
  const links: Link[] = [];
  const [first = "", ...rest] = lines.map((line) => takeLabelled(plainLine(line, links), row)).filter(Boolean);
  let [name, ...notes] = kind === "prose" ? [first, ...rest] : [...titled(first), ...rest];
  // A wand that casts a linked spell is not that spell.
  const link = links.find(({ label }) => kind === "monsters" || name.includes(label) || rest.includes(label));
  if (link) row.uuid ??= link.uuid;
  const instruction = instructionIn(first, kind === "prose", row.uuid);
  if (instruction) return instruction;

  if (kind !== "prose") {
    const phrases: [Phrase, ...Phrase[]] = [new Phrase(name), ...notes.map((note) => new Phrase(note))];
    const coins = notes.length === 0 && !row.uuid && coinsIn(phrases[0], coinage);
    if (coins) return coins;
    const unit = takeFigures(phrases, row, kind, coinage);
    const hasWords = (at: number) => /[\p{L}\d]/u.test(String(phrases[at]));
    // A description is kept as written, unless it held nothing but figures.
    const left = [phrases[0] + unit, ...notes.map(withoutStrayMarks)].filter((_, at) => hasWords(at));
    [name = "", ...notes] = left;
    if (!name && row.price && !row.uuid) name = "purse of coins";
  }
  if (notes.length > 0) row.effect ??= asPattern(notes.join(" "));
  return name || row.uuid ? { name, ...row } : null;
}

/** Moves the figures into `row`. Gives what the name must say of its price, such as " (per yard)". */
function takeFigures(phrases: [Phrase, ...Phrase[]], row: Row, kind: RowKind, coinage: Coinage): string {
  const [name] = phrases;
  const find = (rule: RegExp) => phrases.flatMap((phrase) => phrase.find(rule));
  for (const token of find(DESCRIPTION).flat()) token.is = "word";
  for (const tokens of find(WEIGHT).slice(0, 1)) {
    const pounds = takeTokens(tokens);
    row.weight = amountsIn(pounds)[0] || parseFloat(pounds);
  }
  for (const tokens of find(MOST)) row.most = Math.max(1, amountsIn(takeTokens(tokens))[0] ?? 1);
  const [hitDice] = kind === "monsters" ? [...name.find(HIT_DICE), ...find(HIT_DICE_APART)] : [];
  if (hitDice) row.hd = parseHitDice(takeTokens(hitDice)) ?? undefined;

  const price = takePrice(phrases, coinage);
  const quantity = takeCount(phrases, kind, !!row.uuid);
  if (quantity) row.quantity = quantity;
  if (!price) return "";
  const sharedBy = (price.total && meanOfFormula(quantity ?? "")) || 1;
  const [least = 0, most = 0] = [price.least, price.most].map((sum) => Number((sum / sharedBy).toPrecision(12)));
  row.price = least === most ? least : [least, most];
  return price.unit;
}

/** A colon, a dash or a sentence's end, outside brackets; or a price that begins a remark. */
const TITLE_END =
  /(?:: | ?[-–—] |—(?!\d)|(?<!\b(?:\w|St|Mrs?|Dr|No|vs|ft|approx))[.!?] (?=[^a-z])|(?<=[.!?][)’”]) | (?=worth \S+ (?:\S+ ){1,2}(?:to an?|to the|if|when) ))(?![^(]*\))/;

/** "Lamp of Tides: its flame leans…" is a title and a description, where "Scroll: Magic Missile" is a name. */
function titled(line: string): [string, ...string[]] {
  const { 0: mark = "", index = 0 } = TITLE_END.exec(line) ?? {};
  const [title, rest] = [line.slice(0, index), line.slice(index + mark.length)];
  const smallWords = rest.match(/(?<!\S)\p{Ll}\S\S/gu)?.length ?? 0;
  const describes = /^[.!?]? $/.test(mark) || smallWords >= (/[.!]$/.test(rest) ? 1 : title.includes(" ") ? 2 : 3);
  return /\p{L}{2}/u.test(title) && describes ? [title, rest] : [line];
}

const LABEL = new RegExp(String.raw`\b(${LABELS.map(([field]) => field).join("|")}) ?:`, "i");

/** Moves "Clue: a smell of tar" and its like into the row, and returns what came before. */
function takeLabelled(line: string, row: Row): string {
  const [before = "", ...parts] = line.split(LABEL);
  for (const [field] of LABELS) {
    const at = parts.findIndex((part, index) => index % 2 === 0 && part.toLowerCase() === field);
    if (at >= 0) row[field] = asPattern(withoutStrayMarks(parts[at + 1] ?? ""));
  }
  return parts.length > 0 ? withoutStrayMarks(before) : before;
}

/** A GM's braces and brackets are just punctuation. */
function asPattern(text: string): string {
  return text.replace(/[{[]/g, "(").replace(/[}\]]/g, ")");
}
