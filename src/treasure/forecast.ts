import { Roller } from "../dice/roller.js";
import { InputError } from "../input.js";
import type { Coinage } from "../money/coinage.js";
import { worthOf } from "./method.js";
import { type HoardRequest, prepare } from "./roll-hoard.js";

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
  /** The last bar also holds the rare hoards beyond it. */
  histogram: { from: number; to: number; share: number }[];
}

const BARS = 12;
const [FEWEST_TRIALS, MOST_TRIALS] = [20, 2000];

/** Big hoards vary less, so fewer trials serve, and no forecast holds up typing. */
const DICE_TO_SPEND = 30_000;

/**
 * What a request, or one of several equally likely requests, will pay, from rolling its dice many times.
 * The same request gives the same forecast.
 */
export function forecast(request: HoardRequest | HoardRequest[]): Forecast {
  const requests = [request].flat().map(prepare);
  const [first] = requests;
  if (!first) throw new InputError("request", "takes at least one request");
  const roller = new Roller("forecast");
  const values: number[] = [];
  let [nothing, magic, spent] = [0, 0, 0];
  while (values.length < FEWEST_TRIALS || (values.length < MOST_TRIALS && spent < DICE_TO_SPEND)) {
    const haul = roller.random.pick(requests).rollHaul(roller);
    values.push(haul.portions.reduce((sum, portion) => sum + worthOf(portion), 0));
    if (haul.magic.length > 0) magic += 1;
    else if (haul.portions.length === 0) nothing += 1;
    // Naming a magic item costs about as much as a dozen dice.
    spent += roller.rolls.splice(0).length + 12 * haul.magic.length;
  }

  values.sort((a, b) => a - b);
  const percentile = (percent: number) => values[Math.floor((values.length * percent) / 100)] ?? 0;
  return {
    coinage: first.coinage,
    typical: percentile(50),
    mean: values.reduce((sum, value) => sum + value) / values.length,
    low: percentile(10),
    high: percentile(90),
    nothing: nothing / values.length,
    magic: magic / values.length,
    histogram: histogramOf(values, percentile(0), percentile(98)),
  };
}

function histogramOf(values: number[], least: number, most: number): Forecast["histogram"] {
  // With few possible values, more bars than values would draw false gaps.
  const bars = Math.min(BARS, new Set(values.filter((value) => value <= most)).size);
  const width = (most - least) / bars;
  const barOf = (value: number) => (width && Math.min(bars - 1, Math.floor((value - least) / width))) || 0;
  return Array.from({ length: bars }, (_, bar) => ({
    from: Math.round(least + bar * width),
    to: Math.round(least + (bar + 1) * width),
    share: values.filter((value) => barOf(value) === bar).length / values.length,
  }));
}
