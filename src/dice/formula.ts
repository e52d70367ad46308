import { LIMITS } from "../input.js";
import type { Random } from "./random.js";

/** How a formula's values are found and combined: as one roll, as a mean, or as the odds of every total. */
interface Arithmetic<Value> {
  dice(count: number, sides: number): Value;
  constant(value: number): Value;
  combine(left: Value, right: Value, operate: (a: number, b: number) => number): Value;
}

const OPERATORS: Record<string, (a: number, b: number) => number>[] = [
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, x: (a, b) => a * b, "×": (a, b) => a * b },
];

const LONGEST = 100;

/** Reads sums and products of dice and whole numbers, such as `(1d6+1)*10`. Anything else is null. */
function evaluate<Value>(text: string, arithmetic: Arithmetic<Value>): Value | null {
  if (text.length > LONGEST) return null;
  const tokens = text.toLowerCase().match(/(?:\d+\s*)?d\s*(?:\d+|%)|\d+|\S/g) ?? [];

  function expression(precedence = 0): Value | null {
    const operators = OPERATORS[precedence];
    if (!operators) return term();
    let left = expression(precedence + 1);
    for (let operate; left !== null && (operate = operators[tokens[0] ?? ""]);) {
      tokens.shift();
      const right = expression(precedence + 1);
      left = right === null ? null : arithmetic.combine(left, right, operate);
    }
    return left;
  }

  function term(): Value | null {
    const token = tokens.shift() ?? "";
    if (token === "(") {
      const inner = expression();
      return tokens.shift() === ")" ? inner : null;
    }
    if (!/\d|d\s*%/.test(token)) return null;
    const [count = "", faces] = token.split("d");
    if (faces === undefined) return arithmetic.constant(Number(count));
    const [dice, sides] = [Number(count || 1), faces.includes("%") ? 100 : Number(faces)];
    return dice <= LIMITS.dice && sides >= 1 && sides <= LIMITS.dice ? arithmetic.dice(dice, sides) : null;
  }

  const value = expression();
  return tokens.length === 0 ? value : null;
}

function numbers(dice: (count: number, sides: number) => number): Arithmetic<number> {
  return { dice, constant: (value) => value, combine: (left, right, operate) => operate(left, right) };
}

export function rollDice(count: number, sides: number, random: Pick<Random, "roll">): number {
  let total = 0;
  for (let die = 0; die < count; die++) total += random.roll(sides);
  return total;
}

export function rollFormula(text: string, random: Pick<Random, "roll">): number | null {
  return evaluate(
    text,
    numbers((count, sides) => rollDice(count, sides, random)),
  );
}

export function meanOfFormula(text: string): number | null {
  return evaluate(
    text,
    numbers((count, sides) => (count * (sides + 1)) / 2),
  );
}

type Odds = Map<number, number>;

/** The chance of each total. Null also where working that out would take too long. */
export function oddsOfFormula(text: string): Odds | null {
  let stepsLeft = 1_000_000;

  function combine(left: Odds, right: Odds, operate: (a: number, b: number) => number): Odds {
    const odds: Odds = new Map();
    if ((stepsLeft -= left.size * right.size) < 0) return odds;
    for (const [a, chanceOfA] of left) {
      for (const [b, chanceOfB] of right)
        odds.set(operate(a, b), (odds.get(operate(a, b)) ?? 0) + chanceOfA * chanceOfB);
    }
    return odds;
  }

  const constant = (value: number): Odds => new Map([[value, 1]]);

  function dice(count: number, sides: number): Odds {
    const die: Odds = new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
    return Array.from({ length: count }).reduce<Odds>((odds) => combine(odds, die, (a, b) => a + b), constant(0));
  }

  const odds = evaluate(text, { dice, constant, combine });
  return stepsLeft < 0 ? null : odds;
}
