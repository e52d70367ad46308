import { LIMITS } from "../../../src/input.js";
import { monsterLevelOn } from "../../../src/stocking/monster-level.js";
import { dieOfFaces, drawOn, type Table } from "../table.js";
import { levels } from "../words.js";
import { monsterList } from "./content.js";

export const MONSTER_LEVEL_COLUMNS = ["uniform", "classic"] as const;

type Column = (typeof MONSTER_LEVEL_COLUMNS)[number];

/** Dungeon levels, gathered into the runs that roll alike. */
export function monsterLevelRows(column: Column) {
  const facesOn = (level: number) => [1, 2, 3, 4, 5, 6].map((face) => monsterLevelOn(column, level, face));
  const everyLevel = Array.from({ length: LIMITS.level }, (_, index) => index + 1);
  const firsts = everyLevel.filter((level) => level === 1 || `${facesOn(level)}` !== `${facesOn(level - 1)}`);
  return firsts.map((from, index) => ({ from, to: (firsts[index + 1] ?? Infinity) - 1, faces: facesOn(from) }));
}

export const MONSTER_LEVEL_TABLES = MONSTER_LEVEL_COLUMNS.flatMap((column) =>
  monsterLevelRows(column).map(({ from, to, faces }): Table => ({
    key: `dungeon/monster-level/${column}/${from}`,
    name: `Monster on dungeon ${levels(from, to)} (${column})`,
    folder: "Monster level by dungeon level",
    use: "Draw once: it picks a monster level, and then a monster. The result can be far above the party.",
    ...dieOfFaces(faces, (level) => drawOn(monsterList(level))),
  })),
);
