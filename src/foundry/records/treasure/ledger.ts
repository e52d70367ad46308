import * as v from "valibot";
import { oneAtATime } from "../../common/one-at-a-time.js";
import { settingRecord } from "../record.js";
import { stashSchema } from "../../commands/treasure/stored-hoard.js";

// The tally and the opened caches share one setting, so that a cache takes the tally in a single write.
const ledgerSchema = v.object({
  tally: v.pipe(v.number(), v.minValue(0)),
  /** What has already changed the tally. */
  counted: v.array(v.string()),
  caches: v.array(v.object({ id: v.string(), story: v.optional(v.string()), stashes: v.array(stashSchema) })),
});

export type Ledger = v.InferOutput<typeof ledgerSchema>;

const MOST_COUNTED = 1000;
const MOST_CACHES = 100;

export const ledger = settingRecord({
  key: "tally",
  version: 1,
  schema: ledgerSchema,
  initial: { tally: 0, counted: [], caches: [] },
});

/** Each change waits for the one before, so that it sees what that one wrote. */
export const inTurn = oneAtATime();

/** Call within `inTurn`. The oldest records are forgotten, because every change sends the whole setting. */
export async function amendLedger(changes: Partial<Ledger>): Promise<void> {
  const { tally, counted, caches } = { ...ledger.read(), ...changes };
  await ledger.write({ tally, counted: counted.slice(-MOST_COUNTED), caches: caches.slice(-MOST_CACHES) });
}
