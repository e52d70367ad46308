import * as v from "valibot";
import { wholeNumber } from "../../../input.js";
import { formatCount } from "../../../money/format.js";
import { sumOf } from "../../../sum.js";
import { MOST_POINTS } from "../../../treasure/methods/tally.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import type { NamedHoard } from "../../records/treasure/saved-hoard.js";
import { markOf, tallyRecord } from "../../records/treasure/tally.js";
import { defineCommand } from "../command.js";

/** Only what was interrupted is reported again, and that is among the latest. */
const MOST_COUNTED = 80;
const MOST_CLAIMED = 20;

export const pointsSchema = wholeNumber(0, MOST_POINTS);

export const setTally = defineCommand({
  from: "gm",
  input: v.object({ points: pointsSchema }),
  run: ({ points }) => tallyRecord.write({ ...tallyRecord.read(), tally: points }),
});

/** For a hoard that is placed in a room. */
export const takeFromTally = defineCommand({
  from: "gm",
  input: v.object({ id: v.string(), points: pointsSchema }),
  run: ({ id, points }) => claimTally(id, points),
});

/** Adds each combat value once, however often its `id` is reported, in one write. */
export async function addAllToTally(entries: { points: number; id: string }[]): Promise<void> {
  const record = tallyRecord.read();
  const fresh = new Map(entries.map(({ id, points }) => [markOf(id), points]));
  for (const mark of record.counted) fresh.delete(mark);
  if (fresh.size === 0) return;
  await tallyRecord.write({
    ...record,
    tally: Math.max(0, record.tally + sumOf([...fresh.values()], (points) => points)),
    counted: [...record.counted, ...fresh.keys()].slice(-Math.max(MOST_COUNTED, entries.length)),
  });
}

/**
 * Takes a hoard's points off the tally, once for each `id`. Foes who fell since it was rolled stay on. `unfiled` are
 * kept in the same write, until they have a page or card. False if this id has taken its points already.
 */
export async function claimTally(id: string, points: number, unfiled: NamedHoard[] = []): Promise<boolean> {
  const record = tallyRecord.read();
  if (points === 0 || record.claimed.includes(markOf(id))) return false;
  const left = Math.round(record.tally);
  if (points > left) {
    throw new UserError(t("Treasure.Errors.TallyPaid", { points: formatCount(points), left: formatCount(left) }));
  }
  await tallyRecord.write({
    ...record,
    tally: left - points,
    claimed: [...record.claimed, markOf(id)].slice(-MOST_CLAIMED),
    unfiled: [...record.unfiled, ...unfiled],
  });
  return true;
}

/** Takes the points only if `write` gives the hoard a home. After a crash between the two, the hoard is filed. */
export async function payingTally<Result>(named: NamedHoard, points: number, write: () => Promise<Result>) {
  if (points === 0) return write();
  const before = tallyRecord.read();
  if (!(await claimTally(named.id, points, [named]))) return write();
  const result = await write().catch(async (error: unknown) => {
    await tallyRecord.write(before);
    throw error;
  });
  // The hoard is saved and paid for. If this fails it is only filed as well, which is no reason to save it again.
  await tallyRecord.write({ ...tallyRecord.read(), unfiled: before.unfiled }).catch(console.warn);
  return result;
}
