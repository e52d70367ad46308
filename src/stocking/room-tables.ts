import type { Random } from "../dice/random.js";
import { sumOf } from "../sum.js";
import type { Contents, RoomTableName } from "./plan.js";

/** A d6, face by face. A face that is a list calls for another d6 on that list. */
export type RoomTable = (Contents | RoomTable)[];

const times = <Face>(count: number, face: Face) => Array.from({ length: count }, () => face);

const oneDie = (onFiveOrSix: Contents): RoomTable => [
  "monster-treasure",
  "monster",
  ...times<Contents>(3, "empty"),
  [...times<Contents>(4, "hidden-treasure"), ...times(2, onFiveOrSix)],
];

const halfWithTreasure = (rich: Contents, bare: Contents): RoomTable => [...times(3, rich), ...times(3, bare)];

export const ROOM_TABLES: Record<RoomTableName, RoomTable> = {
  d6: oneDie("empty"),
  "d6-traps": oneDie("trap"),
  thirds: [
    ...times(2, halfWithTreasure("monster-treasure", "monster")),
    ...times<RoomTable>(4, [
      halfWithTreasure("trapped-treasure", "trap"),
      halfWithTreasure("hidden-treasure", "hiding"),
      ...times<Contents>(4, "empty"),
    ]),
  ],
  bx: [
    ...times<RoomTable>(2, ["hidden-treasure", ...times<Contents>(5, "empty")]),
    ...times(2, halfWithTreasure("monster-treasure", "monster")),
    "special",
    [...times<Contents>(2, "trapped-treasure"), ...times<Contents>(4, "trap")],
  ],
};

/** The chance that a room's contents pass a test. */
export function oddsOfContents(table: RoomTable, test: (contents: Contents) => boolean): number {
  return sumOf(table, (face) => (Array.isArray(face) ? oddsOfContents(face, test) : Number(test(face)))) / table.length;
}

export function rollContents(table: RoomTable, random: Random): { contents: Contents; dice: number[] } {
  const face = random.roll(table.length);
  const result = table[face - 1] ?? "empty";
  const { contents, dice } = Array.isArray(result) ? rollContents(result, random) : { contents: result, dice: [] };
  return { contents, dice: [face, ...dice] };
}
