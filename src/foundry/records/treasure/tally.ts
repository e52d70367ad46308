import * as v from "valibot";
import { derivedId } from "../../common/documents.js";
import { settingRecord } from "../record.js";
import { namedHoardSchema } from "./saved-hoard.js";

const schema = v.object({
  tally: v.pipe(v.number(), v.minValue(0)),
  /** Marks of the latest foes that were counted, so that one reported twice counts once. */
  counted: v.array(v.string()),
  /** Marks of the latest hoards that took from it. */
  claimed: v.array(v.string()),
  /** A hoard takes the tally and is put here in one write. It leaves once it has a page or card. */
  unfiled: v.array(namedHoardSchema),
});

/** Ids are long, and every fallen foe writes the whole list. */
export const markOf = (id: string) => derivedId(id).slice(0, 8);

const version1 = v.object({
  tally: v.number(),
  counted: v.array(v.string()),
  caches: v.array(v.object({ story: v.optional(v.string()), stashes: v.array(v.looseObject({})) })),
});

/** Version 1 kept every opened cache here. They are filed like any others. */
function fromVersion1(older: unknown) {
  const { tally, counted, caches } = v.parse(version1, older);
  const unfiled = caches.flatMap(({ story, stashes }) => stashes.map((one, at) => (at ? one : { ...one, story })));
  return { tally, counted: counted.map(markOf), claimed: [], unfiled };
}

export const tallyRecord = settingRecord({
  key: "tally",
  version: 2,
  schema,
  initial: { tally: 0, counted: [], claimed: [], unfiled: [] },
  migrations: { 1: fromVersion1 },
});
