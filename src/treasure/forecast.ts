import { Roller } from "../dice/roller.js";
import { InputError } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import { sum, sumOf } from "../sum.js";
import { dueTo } from "./pace/at-pace.js";
import { worthOfAll } from "./portion.js";
import { type HoardRequest, prepareHoard } from "./roll-hoard.js";

/** Values are in the coinage's smallest coin; chances and shares run from 0 to 1. */
export interface Forecast {
  coinage: Coinage;
  /** The median. */
  typical: number;
  mean: number;
  /** The 10th and 90th percentiles. */
  low: number;
  high: number;
  nothing: number;
  magic: number;
  /** What the game expects for these monsters, where it says. */
  expected?: { value: number; items: number };
  /** The last bar also holds the rare hoards beyond it. */
  histogram: { from: number; to: number; share: number }[];
}

const BARS = 12;
const [FEWEST_TRIALS, MOST_TRIALS] = [20, 2000];

/** Big hoards vary less, so fewer trials serve, and no forecast holds up typing. */
const DICE_TO_SPEND = 20_000;

/**
 * What a request, or one of several equally likely requests, will pay, from rolling its dice many times.
 * The same request gives the same forecast.
 */
export function forecast(request: HoardRequest | HoardRequest[]): Forecast {
  const requests = [request].flat().map((each) => prepareHoard(each));
  const [first] = requests;
  if (!first) throw new InputError("request", "takes at least one request");
  const roller = new Roller("forecast");
  const values: number[] = [];
  let [nothing, magic, spent] = [0, 0, 0];
  while (values.length < FEWEST_TRIALS || (values.length < MOST_TRIALS && spent < DICE_TO_SPEND)) {
    const haul = roller.random.pick(requests).rollHaul(roller);
    values.push(worthOfAll(haul.portions));
    if (haul.magic.length > 0) magic += 1;
    else if (haul.portions.length === 0) nothing += 1;
    // Naming a magic item costs about as much as a dozen dice.
    spent += roller.rolls.splice(0).length + 12 * haul.magic.length;
  }

  values.sort((a, b) => a - b);
  const percentile = (percent: number) => values[Math.floor((values.length * percent) / 100)] ?? 0;
  const dues = requests.flatMap(({ rules }) => dueTo(rules) ?? []);
  const meanDue = (of: "value" | "items") => sumOf(dues, (due) => due[of]) / dues.length;
  return {
    coinage: first.rules.coinage,
    typical: percentile(50),
    mean: sum(values) / values.length,
    low: percentile(10),
    high: percentile(90),
    nothing: nothing / values.length,
    magic: magic / values.length,
    ...(dues.length > 0 && { expected: { value: meanDue("value"), items: meanDue("items") } }),
    histogram: histogramOf(values, percentile(0), percentile(98)),
  };
}

function histogramOf(values: number[], least: number, most: number): Forecast["histogram"] {
  // Values come in steps, such as $10 a pip. Bars that held unequal numbers of steps would show false peaks.
  const step = values.reduce((common, value) => greatestDivisor(value - least, common), 0) || 1;
  const width = Math.ceil(((most - least) / step + 1) / BARS) * step;
  const last = Math.floor((most - least) / width);
  const counts = new Array<number>(last + 1).fill(0);
  for (const value of values) {
    const bar = Math.min(last, Math.floor((value - least) / width));
    counts[bar] = (counts[bar] ?? 0) + 1;
  }
  return counts.map((count, bar) => {
    const from = least + bar * width;
    return { from, to: Math.min(most, from + width - step), share: count / values.length };
  });
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
