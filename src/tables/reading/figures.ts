import { meanOfFormula } from "../../dice/formula.js";
import { parseAmount } from "../../money/parse.js";
import { typedDice } from "../../monsters/appearing.js";
import { NUMBER_WORDS, TENS } from "./vocabulary.js";

/** The ends of "1,200", "3k" or "10–50". NaN where the digits are ambiguous. */
export function amountsIn(text: string): number[] {
  return text
    .split(/[-–—]/)
    .map((digits) => (parseAmount(digits.replace(/k/i, "")) ?? NaN) * (/k/i.test(digits) ? 1000 : 1));
}

/** A count as dice that can be rolled, from "2 D6 x 1,000", "2–8", "1 000" or "two dozen". */
export function formulaOf(count: string): string | undefined {
  const text = count.toLowerCase();
  const spelled = text.split(/[ -]/).reduce(addWord, 0);
  if (spelled >= 1) return String(spelled);
  const figure = /[d*]/.test(text)
    ? text.replace(/[ ,]/g, "").replaceAll("−", "-")
    : amountsIn(text)
        .sort((a, b) => a - b)
        .join("-");
  const formula = typedDice(figure);
  return /\d/.test(text) && meanOfFormula(formula) !== null ? formula : undefined;
}

function addWord(number: number, word: string): number {
  if (word === "dozen" || word === "hundred") return (number || 1) * (word === "dozen" ? 12 : 100);
  if (word === "half") return 0.5;
  return number + (TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : NUMBER_WORDS.indexOf(word) + 1);
}
