// The GM's choices for a room are kept by a point inside it, so a room that was merged from two has those of both.
import type { Area, Point } from "../rooms/area.js";
import { contains } from "../rooms/geometry.js";
import { mergeHoards } from "../treasure/edit.js";
import { MOST_GUARDIAN_KINDS, type RoomRequest } from "./plan.js";

type Choice = { at: Point } & Pick<RoomRequest, "guardians" | "hoard" | "note">;

/** Guardians, hoards and notes add up. Of anything else, the first that is set stands. */
export function chosenIn<Chosen extends Choice>(area: Area, choices: readonly Chosen[]): Chosen | undefined {
  const inside = choices.filter(({ at }) => contains(area, at));
  const [first, second] = inside;
  if (!first || !second) return first;
  const fields = inside.toReversed().flatMap((choice) => Object.entries(choice).filter(([, value]) => value));
  const hoards = inside.flatMap(({ hoard }) => hoard ?? []);
  const guardians = inside.flatMap((choice) => choice.guardians ?? []).slice(0, MOST_GUARDIAN_KINDS);
  const note = inside.flatMap((choice) => choice.note || []).join("\n");
  return {
    ...first,
    ...Object.fromEntries(fields),
    ...(hoards.length > 1 && { hoard: mergeHoards(hoards) }),
    ...(guardians.length > 0 && { guardians }),
    ...(note && { note }),
  };
}

/** The list with `choice` in place of all that it had for the area. */
export function withChoice<Chosen extends Choice>(area: Area, choices: readonly Chosen[], choice: Chosen): Chosen[] {
  return [...choices.filter(({ at }) => !contains(area, at)), choice];
}
