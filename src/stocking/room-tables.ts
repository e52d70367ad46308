import type { Random } from "../dice/random.js";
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
};

export function rollContents(table: RoomTable, random: Random): { contents: Contents; dice: number[] } {
  const face = random.roll(table.length);
  const result = table[face - 1] ?? "empty";
  const { contents, dice } = Array.isArray(result) ? rollContents(result, random) : { contents: result, dice: [] };
  return { contents, dice: [face, ...dice] };
}
