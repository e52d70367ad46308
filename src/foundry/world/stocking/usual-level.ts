// What the set-up starts from, before the GM types anything.
import { LIMITS } from "../../../input.js";
import { levelInName } from "../../../stocking/level-name.js";
import { LARGEST_PARTY, USUAL_PARTY } from "../../../stocking/party.js";
import { type LevelId, levelsOf } from "../../compat.js";
import { dungeonNamed } from "../key/dungeons.js";
import { keyAt, listKeys } from "../key/keys.js";
import { partyLevel, partyMembers } from "../monsters/party.js";
import { hasBudget } from "./options.js";

/** A file's name or a working title, which no history should speak of. */
const NO_PLACE_NAME = /[\d_]|\b(battle ?map|map|scene|untitled|test)\b|^\s*$/i;

/** A stocked level is as it was, and another floor of a stocked scene is the next level of the same dungeon. */
export function usualPlace(scene: Scene | null, levelId: LevelId): { dungeon: string; level: number } {
  const key = keyAt(scene, levelId);
  if (key) return { dungeon: key.dungeon.name, level: key.rules.level };
  const named = levelInName(scene?.name ?? "");
  const floors = scene ? listKeys().filter(({ sceneId }) => sceneId === scene.id) : [];
  const floorName = (scene && levelsOf(scene).find(({ id }) => id === levelId)?.name) ?? "";
  const floor = levelInName(floorName);
  const next = Math.min(LIMITS.level, Math.max(named.level, ...floors.map(({ rules }) => rules.level + 1)));
  const isOneOfSeveral = named.dungeon !== scene?.name || !!dungeonNamed(named.dungeon);
  return {
    dungeon: floors[0]?.dungeon.name ?? (isOneOfSeveral || !NO_PLACE_NAME.test(named.dungeon) ? named.dungeon : ""),
    level: floors.length > 0 && floor.dungeon !== floorName ? floor.level : next,
  };
}

/** A size that the GM gave for another level of the dungeon counts for more than the characters in the world. */
export function usualParty(dungeon: string, level: number): { partySize: number; partyLevel?: number } {
  const sibling = dungeonNamed(dungeon)?.levels.at(-1);
  const members = Math.min(LARGEST_PARTY, partyMembers().length);
  return {
    partySize: sibling?.rules.partySize ?? (members || (listKeys().at(-1)?.rules.partySize ?? USUAL_PARTY)),
    // Fights are built for the party as it will be when it gets this deep.
    partyLevel: hasBudget() ? Math.max(level, partyLevel() ?? 1) : partyLevel(),
  };
}
