// Savage Worlds magic items as Weird Science devices, by Andy Slack.
import * as v from "valibot";
import { type Chance, type Roller, startRolling } from "../../dice/roller.js";
import { check, numberIn, oneOf, wholeNumber } from "../../input.js";
import { draw, oddsOf } from "../../tables/draw.js";
import { nameOf, spell } from "../../tables/pattern.js";
import type { Row } from "../../tables/rows.js";
import { RANKS } from "../ranks.js";
import * as lists from "./lists.js";

export const deviceFields = {
  /** A device of one of these traits is broken. */
  missingTraits: v.optional(v.array(v.string()), []),
  names: v.optional(oneOf(["classic", "swade"]), "classic"),
  batteryPoints: v.optional(wholeNumber(1, 100), 5),
  /** From 0 to 1: the chance that the device grants a temporary Edge instead of a power. */
  edgeChance: v.optional(numberIn(0, 1), 0),
  /** Where it is found, which suggests a Knowledge subject. */
  place: v.optional(oneOf(lists.PLACES)),
};

const schema = v.object({ rank: oneOf(RANKS), ...deviceFields });

export type DeviceRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

export interface Device {
  /** Null for a battery, or for a device that grants an Edge. */
  power: string | null;
  form: string;
  powerPoints: number;
  broken: boolean;
  trait?: string;
  direction?: "boost" | "lower";
  /** A Knowledge trait's subject. */
  subject?: string;
  /** What Shape Change turns its user into. */
  animal?: string;
  edge?: string;
  /** A real Item. */
  uuid?: string;
}

const ANY_FORM = "{amulet|ring|bracer|belt|brooch} of {brass|jet|silver wire|horn}";
const BATTERY_FORM = "{humming crystal|sealed copper jar|coil of silver wire|warm glass egg}";
const DICE = [6, 8, 10, 12, 20, 100];

export function rollDevice(request: DeviceRequest, chance?: Chance): Device {
  return rollDeviceWith(check(schema, request), startRolling(chance));
}

export function rollDeviceWith(request: Request, roller: Roller): Device {
  const { random } = roller;
  const usual = { powerPoints: lists.DEVICE_POWER_POINTS, broken: false };
  if (random.chance(request.edgeChance)) {
    return { power: null, form: spell(ANY_FORM, random), ...usual, edge: random.pick(lists.EDGES) };
  }

  const row = rollPower(roller.table(`powers-${request.rank}`), roller);
  const { name } = nameOf(row, random);
  const form = spell(row.looks ?? ANY_FORM, random);
  const device = { power: lists.renamed(name, request.names), form, ...usual, ...(row.uuid && { uuid: row.uuid }) };
  if (sameName(name, lists.SHAPE_POWER)) return { ...device, animal: random.pick(lists.SHAPES[request.rank]) };
  return sameName(name, lists.TRAIT_POWER) ? { ...device, ...rollTrait(request, roller) } : device;
}

/** The smallest die that covers the list, rolled again when it overshoots. A GM's uneven list has no such die. */
function rollPower(powers: Row[], roller: Roller): Row {
  const sides = DICE.find((die) => die >= powers.length);
  const even = new Set(powers.map(oddsOf)).size === 1;
  let row = sides && even && powers.length > 1 ? undefined : roller.random.pickWeighted(powers, oddsOf);
  for (let tries = 0; !row && sides && tries < 100; tries++) row = powers[roller.roll(sides, "power") - 1];
  return roller.random.pick(draw(row ? [row] : powers, roller.random));
}

function rollTrait({ names, missingTraits, batteryPoints, place }: Request, roller: Roller): Partial<Device> {
  const { random } = roller;
  const lacks = (trait: string) => missingTraits.some((missing) => sameName(missing, trait));
  const rolled = lists.TRAIT_GRID[roller.roll(6, "row") - 1]?.[roller.roll(6, "column") - 1] ?? lists.BATTERY;
  if (rolled === lists.BATTERY) {
    return { power: null, form: spell(BATTERY_FORM, random), powerPoints: batteryPoints, broken: lacks(rolled) };
  }

  const knowledge = rolled === "Knowledge" ? lists.SUBJECTS[place ?? random.pick(lists.PLACES)] : undefined;
  const trait = knowledge && names === "swade" ? knowledge.skill : lists.renamed(rolled, names);
  const direction = roller.roll(6, "direction") <= 3 ? "boost" : "lower";
  return { trait, direction, broken: lacks(trait), ...(knowledge && { subject: knowledge.subject }) };
}

function sameName(a: string, b: string): boolean {
  const [first, second] = [a, b].map((name) => name.toLowerCase().replace(/\s/g, "").replace("our", "or"));
  return first === second;
}
