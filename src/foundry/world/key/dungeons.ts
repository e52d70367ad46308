// A dungeon is stored nowhere: it is the keys that share its id.
import { levelInName } from "../../../stocking/level-name.js";
import type { Story } from "../../../story/plan.js";
import type { Key } from "../../records/key/key.js";
import { folderOf } from "./folders.js";
import { keyName, listKeys, storyOf } from "./keys.js";

/** Case, spaces and punctuation make no other dungeon. */
const LOOSELY = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });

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

/** The dungeon that a GM means by typing this name: one that it was stocked under, or has been given since. */
export function dungeonNamed(typed: string): Dungeon | undefined {
  const dungeons = listDungeons();
  const under = (namesOf: (key: Key) => (string | undefined)[]) =>
    dungeons.flatMap((dungeon) =>
      dungeon.levels.flatMap(namesOf).flatMap((name) => (name ? { ...dungeon, name } : [])),
    );
  return [
    ...under(({ dungeon }) => [dungeon.name]),
    ...under((key) => [folderOf(key, "JournalEntry")?.name, levelInName(keyName(key)).dungeon]),
  ].find(({ name }) => LOOSELY.compare(name, typed) === 0);
}

/** The levels whose stories speak of this one's rooms. */
export function levelsFollowing(key: Key): Key[] {
  return levelsBeside(key).filter((other) => storyOf(other)?.links.some(({ level }) => level === key.rules.level));
}

export function levelsBeside({ dungeon }: Key): Key[] {
  return listDungeons().find(({ id }) => id === dungeon.id)?.levels ?? [];
}

/** The stories that a new level of a dungeon follows on from. */
export function storiesAbove(dungeonName: string, level: number): Story[] {
  const above = dungeonNamed(dungeonName)?.levels.filter(({ rules }) => rules.level < level) ?? [];
  return above.flatMap((key) => storyOf(key) ?? []);
}
