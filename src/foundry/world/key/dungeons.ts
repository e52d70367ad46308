// A dungeon is stored nowhere: it is the keys that share its id.
import type { Story } from "../../../story/plan.js";
import type { Key } from "../../records/key/key.js";
import { listKeys, storyOf } from "./keys.js";

interface Dungeon {
  id: string;
  name: string;
  /** From the top down. */
  levels: Key[];
}

export function listDungeons(): Dungeon[] {
  const dungeons = new Map<string, Dungeon>();
  for (const key of listKeys().sort((a, b) => a.rules.level - b.rules.level)) {
    const dungeon = dungeons.get(key.dungeon.id) ?? { ...key.dungeon, levels: [] };
    dungeon.levels.push(key);
    dungeons.set(dungeon.id, dungeon);
  }
  return [...dungeons.values()];
}

/** The dungeon that a GM means by typing this name. */
export function dungeonNamed(name: string): Dungeon | undefined {
  return listDungeons().find((dungeon) => dungeon.name.toLowerCase() === name.trim().toLowerCase());
}

export function levelsBeside({ dungeon }: Key): Key[] {
  return listDungeons().find(({ id }) => id === dungeon.id)?.levels ?? [];
}

/** The stories that a new level of a dungeon follows on from. */
export function storiesAbove(dungeonName: string, level: number): Story[] {
  const above = dungeonNamed(dungeonName)?.levels.filter(({ rules }) => rules.level < level) ?? [];
  return above.flatMap((key) => storyOf(key) ?? []);
}
