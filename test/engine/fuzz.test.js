// Whatever is typed, a parser ends, and gives something usable or an InputError. FUZZ=100000 runs it at length.
import fc from "fast-check";
import { expect, test } from "vitest";
import { meanOfFormula, oddsOfFormula, rollFormula } from "../../src/dice/formula.js";
import { Random } from "../../src/dice/random.js";
import { InputError, parseHitDice, readRow } from "../../src/engine.js";
import { COINAGES } from "../../src/money/coinage.js";
import { parseMoney } from "../../src/money/parse.js";
import { parseAppearing } from "../../src/monsters/appearing.js";
import { parseCodeList } from "../../src/monsters/code-list.js";
import { checkTables } from "../../src/tables/check-tables.js";
import { ROW_KINDS } from "../../src/tables/rows.js";
import { parseTreasureType, readTreasureType } from "../../src/treasure/types/notation.js";

const numRuns = Number(process.env.FUZZ ?? 400);

const NUMBERS = "0 1 5 12 000 1,200 1.200 3k 1/2 ½ 99999999999999999999 2d6 d% 1d0 9999d9999 three dozen half";
const MARKS = "( ) [ ] [[ ]] { } , ; : . - – − + * x × / ' \" | $ # & % \t \n <b> </b> <p> &amp; &#0; &#xfffff;";
const WORDS = "gp sp g gold lb ft HD each total per worth to of and ring rings Roll twice times Nothing No Clue: lair";
const OTHERS = "@UUID[Item.a] @price[ constructor __proto__ Orc HKORWZ hkorwz Monster Code H C";
const PIECES = [NUMBERS, MARKS, WORDS, OTHERS].flatMap((list) => list.split(" "));

const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
  fc.string({ unit: "binary", maxLength: 2 }),
);
const phrase = fc
  .array(fc.tuple(piece, fc.constantFrom("", " ", " ")), { maxLength: 9 })
  .map((pieces) => pieces.flat().join(""));
/** A pattern that backtracks shows itself on a long run of one thing. */
const run = fc.tuple(phrase, phrase).map(([start, repeated]) => start + repeated.slice(0, 6).repeat(800));
const text = fc.oneof({ weight: 30, arbitrary: phrase }, run);

const forAny = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });
const isAmount = (number) => number === null || (Number.isFinite(number) && number >= 0);

test("a row can be drawn, or is blank or refused", () => {
  forAny(text, fc.option(text), fc.constantFrom(...ROW_KINDS), (name, description, kind) => {
    let row;
    try {
      row = readRow({ name, description }, kind);
    } catch (error) {
      return error instanceof InputError;
    }
    if (row) checkTables({ "goods-art": [{ ...row, name: row.uuid ?? row.name }, { name: "other" }] });
  });
});

test("dice roll a number, or are unreadable", () => {
  forAny(text, (formula) => {
    const total = rollFormula(formula, new Random("fuzz"));
    expect(total === null).toBe(meanOfFormula(formula) === null);
    expect([total ?? 0, ...(oddsOfFormula(formula)?.keys() ?? [])].every(Number.isFinite)).toBe(true);
  });
});

test("a price, Hit Dice and a number appearing are amounts, or are unreadable", () => {
  forAny(text, (typed) => {
    const { number = "1" } = parseAppearing(typed);
    return [parseMoney(typed, COINAGES.standard), parseHitDice(typed)].every(isAmount) && typeof number === "string";
  });
});

test("a treasure type reads back as it is written, or is none", () => {
  const types = fc.array(fc.constantFrom(..."A h U x2 ×3 ( ) , + each lair 5000gp 1d8x1000 gp Nil".split(" "), " "));
  forAny(
    fc.oneof(
      text,
      types.map((pieces) => pieces.join("")),
    ),
    (typed) => {
      const written = readTreasureType(typed) ?? "";
      if (written.length <= 100) expect(parseTreasureType(written)).toEqual(parseTreasureType(typed));
    },
  );
});

test("a list gives named, six-letter codes", () => {
  forAny(fc.array(text, { maxLength: 4 }), (lines) => {
    const { codes } = parseCodeList(lines.join("\n"));
    return Object.entries(codes).every(([name, code]) => name.trim() !== "" && /^[A-Z]{6}$/.test(code));
  });
});
