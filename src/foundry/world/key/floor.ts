import type { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { placeTokens } from "../../../rooms/placement.js";
import type { SceneData } from "../../../rooms/scene.js";
import { isOnLevel, type LevelId, levelOfToken } from "../../compat.js";

export type Floor = ReturnType<typeof occupiedFloor>;

export function sceneDataOf(scene: Scene, level: LevelId): SceneData {
  const { type, size, distance, units } = scene.grid;
  return {
    walls: scene.walls.filter((wall) => isOnLevel(wall, level)).map(wallData),
    grid: { type, size, distance, units },
    width: scene.width ?? 0,
    height: scene.height ?? 0,
    padding: scene.padding,
  };
}

function wallData({ c, move, sight, door, ds, dir }: WallDocument) {
  return { c, move: Number(move), sight: Number(sight), door: Number(door), ds: Number(ds), dir: Number(dir) };
}

/** What is already on one level of a scene, but for tokens that are `leaving`. */
export function occupiedFloor(scene: Scene, levelId: LevelId, leaving: TokenDocument[] = []) {
  const gone = new Set(leaving);
  const tokens = scene.tokens.filter((token) => !gone.has(token) && (!levelId || levelOfToken(token) === levelId));
  return {
    data: sceneDataOf(scene, levelId),
    tokens: tokens.map(({ x, y, width, height }) => ({ x, y, width, height })),
    pins: scene.notes.filter((note) => isOnLevel(note, levelId)),
  };
}

/** The top left corner of each token that fits in the area. The floor counts those places as taken from then on. */
export function spotsFor(area: Area, wanted: { size: number }[], { data, tokens }: Floor, random: Random) {
  const sizes = wanted.map(({ size }) => size);
  const spots = sizes.length > 0 ? placeTokens(area, sizes, data, tokens, random) : [];
  wanted.forEach(({ size }, i) => spots[i] && tokens.push({ ...spots[i], width: size, height: size }));
  return spots;
}
