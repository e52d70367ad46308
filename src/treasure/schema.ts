import * as v from "valibot";
import { plainObject, wholeNumber } from "../input.js";
import type { Hoard } from "./hoard.js";
import { ownerSchema } from "./owner.js";

/** Unless `GP` is known for gold, prices would be taken to be in whichever coin is largest. */
const coinSchema = v.pipe(
  v.string(),
  v.transform((coin) => coin.replace(/^[csegp]p$/i, (usual) => usual.toLowerCase())),
);

export const coinageSchema = v.pipe(
  plainObject<number>("each coin's worth, such as { cp: 1, sp: 10, gp: 100 }"),
  v.record(coinSchema, wholeNumber(1, 100_000)),
  v.check((coinage) => Object.values(coinage).includes(1), "coins of which the smallest is worth 1"),
);

const text = v.optional(v.string());
const amount = v.pipe(v.number(), v.finite(), v.minValue(0, "a number from 0 up"));
const quantity = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export const hoardItemSchema = v.object({
  name: v.string(),
  plural: text,
  quantity,
  unitValue: v.nullable(amount),
  weight: amount,
  coin: text,
  uuid: text,
  text,
});

export const magicSchema = v.object({
  name: v.string(),
  quantity,
  category: text,
  looks: text,
  effect: text,
  weight: v.optional(amount),
  valueCap: v.optional(amount),
  price: v.optional(amount),
  rarity: text,
  level: v.optional(v.number()),
  among: text,
  uuid: text,
  formUuid: text,
  standIn: v.optional(v.boolean()),
});

export const hoardSchema: v.GenericSchema<Hoard> = v.object({
  seed: v.string(),
  coinage: coinageSchema,
  value: amount,
  lots: v.array(v.object({ kind: v.string(), value: v.nullable(amount), items: v.array(hoardItemSchema) })),
  magic: v.array(magicSchema),
  rolls: v.array(v.object({ sides: v.number(), result: v.number(), purpose: v.string() })),
  owner: v.optional(ownerSchema),
});
