// What the preview's buttons do to the GM's choices for one room.
import type { RoomRequest } from "./plan.js";

export type RoomChange = Pick<RoomRequest, "reroll" | "contents" | "difficulty" | "locked">;

/** A cleared room goes back to the dice. Any other pick stands, and what fills it is rolled again. */
export function rerolled({ reroll = 0, contents, ...rest }: RoomChange = {}): RoomChange {
  return { ...rest, reroll: reroll + 1, contents: contents === "empty" ? undefined : contents };
}

export function cleared({ reroll }: RoomChange = {}): RoomChange {
  return { reroll, contents: "empty" };
}

/** Under a new seed for the whole level, all that the GM picked or locked stands. */
export function underNewSeed({ reroll: _reroll, ...picked }: RoomChange): RoomChange {
  return picked;
}
