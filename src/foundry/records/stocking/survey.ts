// How the GM has divided each level of a scene into rooms, and what they have put there by hand. It is kept with
// the scene. All of it finds its room by a point inside, which outlasts a merge or a change of walls as no id could.
import * as v from "valibot";
import { hashText } from "../../../dice/random.js";
import { LIMITS, numberIn, wholeNumber } from "../../../input.js";
import { pointSchema } from "../../../rooms/area.js";
import { roomEditSchema } from "../../../rooms/edits.js";
import { roomRequestSchema } from "../../../stocking/plan.js";
import { flagRecord } from "../record.js";

export const ORIGINS = ["walls", "regions", "pins", "count"] as const;

const placementSchema = v.object({
  at: pointSchema,
  ...v.pick(roomRequestSchema, ["reserved", "lair", "guardians", "hoard", "note", "entrance"]).entries,
  /** The GM's own words to read aloud. */
  description: v.optional(v.string()),
  /** To another level, or to a point in another room of this map. */
  stairs: v.optional(v.union([v.picklist(["up", "down"]), pointSchema])),
});

export const surveySchema = v.object({
  levelId: v.nullable(v.string()),
  from: v.picklist(ORIGINS),
  detail: numberIn(0, 1),
  count: wholeNumber(1, LIMITS.rooms),
  /** The Regions and pins that are no rooms. */
  unticked: v.array(v.string()),
  /** Each origin has rooms of its own, and so edits of its own. */
  edits: v.record(v.picklist(ORIGINS), v.array(roomEditSchema)),
  placements: v.array(placementSchema),
});

export type Survey = v.InferOutput<typeof surveySchema>;
export type Placement = v.InferOutput<typeof placementSchema>;

const firstFormat = v.array(
  v.looseObject({
    from: v.string(),
    edits: v.unknown(),
    wishes: v.array(v.looseObject({ guardian: v.optional(v.unknown()) })),
  }),
);

export const surveys = flagRecord({
  key: "surveys",
  version: 2,
  schema: v.array(surveySchema),
  migrations: {
    1: (older) =>
      v.parse(firstFormat, older).map(({ edits, wishes, ...survey }) => ({
        ...survey,
        edits: { [survey.from]: edits },
        placements: wishes.map(({ guardian, ...placement }) => ({ ...placement, guardians: guardian && [guardian] })),
      })),
  },
});

export function storedSurvey(scene: Scene | null, levelId: string | null): Survey | undefined {
  const stored = (scene && surveys.read(scene)) ?? [];
  // A survey made under v13 has no level, and still belongs to its scene after the upgrade.
  return stored.find((survey) => survey.levelId === levelId) ?? stored.find((survey) => survey.levelId === null);
}

/** Tells whether another GM has changed a survey since it was read. */
export function surveyHash(survey: Survey | undefined): number {
  return hashText(JSON.stringify(survey ?? null));
}
