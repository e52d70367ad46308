import * as v from "valibot";

const finite = v.pipe(v.number(), v.finite("a finite number"));

/** In scene pixels, padding included. */
export const pointSchema = v.object({ x: finite, y: finite });
export type Point = v.InferOutput<typeof pointSchema>;

/** From the easiest way through to the hardest. */
export const WAYS = ["opening", "door", "locked", "secret"] as const;
export type Via = (typeof WAYS)[number];

export const SHAPE_WORDS = ["cave", "built", "closet", "chamber", "hall", "round", "long"] as const;
export type ShapeWord = (typeof SHAPE_WORDS)[number];

const ringSchema = v.array(finite);

export const areaSchema = v.object({
  id: v.string(),
  kind: v.picklist(["room", "corridor"]),
  /** Flat x, y pairs: a simple polygon whose first point is not repeated. */
  outline: ringSchema,
  holes: v.array(ringSchema),
  center: pointSchema,
  /** The room's place in the key. Corridors and dropped areas have none. */
  number: v.nullable(finite),
  /** Only what the GM typed, or the name of their Region or pin. */
  name: v.optional(v.string()),
  /** In the scene's units: the sides of the tightest box around it, longer first, and its floor area. */
  size: v.object({ length: finite, width: finite, floor: finite }),
  /** Cave or built; closet, chamber or hall; and perhaps round or long. */
  shape: v.array(v.picklist(SHAPE_WORDS)),
  /** The areas that it touches, corridors included, each by the easiest way through. */
  neighbours: v.array(v.object({ id: v.string(), via: v.picklist(WAYS) })),
  /** Where each door and opening is, and the area beyond it: null for none. Areas stored by version 1 have no list. */
  doorways: v.optional(v.array(v.object({ id: v.nullable(v.string()), via: v.picklist(WAYS), at: pointSchema }))),
  /** It opens to the outdoors or off the edge of the map. */
  entrance: v.boolean(),
  /** From 0 to 1: how unsure the search is that this is a room, or that it is only a corridor. */
  doubt: v.optional(finite),
  /** Left out of the key: dropped by the GM, or taken for solid rock or open ground. */
  dropped: v.optional(v.boolean()),
});
export type Area = v.InferOutput<typeof areaSchema>;
export type Doorway = NonNullable<Area["doorways"]>[number];
export type Neighbour = Area["neighbours"][number];
