import type { Data } from "../../common/objects.js";
import { classOf } from "../documents/registry.js";
import { allowKeys, violation } from "./violation.js";

interface Die {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
  total: number;
}
interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

/** Faces that the next dice will show, before chance takes over again. */
export const scriptedDice: number[] = [];

const DICE = /(\d*)d(\d+)/gi;

function faceOf(faces: number, { minimize, maximize }: Evaluation): number {
  if (minimize || maximize) return minimize ? 1 : faces;
  const face = scriptedDice.shift() ?? 1 + Math.floor(Math.random() * faces);
  return face <= faces ? face : violation(`a scripted ${face} cannot come up on a d${faces}`);
}

function calculate(arithmetic: string): number {
  if (!/^([\d\s.+\-*/()]|floor|ceil|round)+$/.test(arithmetic)) throw new Error(`Unresolved term in "${arithmetic}"`);
  return new Function("{ floor, ceil, round }", `return ${arithmetic}`)(Math);
}

/** Plain dice and arithmetic only: no modifiers, pools or roll data. */
export class Roll {
  dice: Die[] = [];
  total: number | undefined;

  constructor(
    readonly formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {}

  static create(formula: string): Roll {
    return new this(formula);
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(calculate(formula.replace(DICE, "1")));
    } catch {
      return false;
    }
  }

  static fromJSON(json: string): Roll {
    const { formula, dice, total } = JSON.parse(json);
    return Object.assign(new this(formula), { dice, total });
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    allowKeys("Roll#evaluate", options, "minimize maximize allowStrings allowInteractive");
    return this.#roll(options);
  }

  evaluateSync(options: Evaluation = {}): this {
    if (this.formula.match(DICE) && !options.minimize && !options.maximize)
      violation("dice cannot be evaluated synchronously");
    return this.#roll(options);
  }

  async toMessage(data: Data = {}, options: Data = {}) {
    if (this.total === undefined) await this.evaluate();
    return classOf("ChatMessage").create({ content: String(this.total), ...data, rolls: [this] }, options);
  }

  toJSON(): Data {
    return {
      class: "Roll",
      formula: this.formula,
      dice: this.dice,
      total: this.total,
      evaluated: this.total !== undefined,
    };
  }

  #roll(options: Evaluation): this {
    if (this.total !== undefined) violation("a Roll is evaluated only once");
    const arithmetic = this.formula.replace(DICE, (_, count: string, sides: string) => {
      const [number, faces] = [Number(count || 1), Number(sides)];
      if (number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
      const results = Array.from({ length: number }, () => ({ result: faceOf(faces, options), active: true }));
      const total = results.reduce((sum, { result }) => sum + result, 0);
      this.dice.push({ number, faces, results, total });
      return String(total);
    });
    this.total = calculate(arithmetic);
    return this;
  }
}
