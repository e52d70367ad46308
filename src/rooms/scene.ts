import * as v from "valibot";
import { check, LIMITS, listOf, numberIn } from "../input.js";
import { eachInSteps, type Steps } from "./steps.js";

/** Foundry's own numbers for a wall's fields. */
export const WALL = { none: 0, limited: 10, normal: 20, door: 1, secret: 2, locked: 2 } as const;

const coordinate = numberIn(-1e9, 1e9);

const wallSchema = v.object({
  c: listOf(coordinate, 4, 4),
  move: v.optional(v.number(), WALL.normal),
  sight: v.optional(v.number(), WALL.normal),
  door: v.optional(v.number(), WALL.none),
  ds: v.optional(v.number(), WALL.none),
  dir: v.optional(v.number(), WALL.none),
});

const sceneSchema = v.object({
  walls: listOf(wallSchema, 0, LIMITS.walls),
  grid: v.object({
    type: v.optional(v.number(), 1),
    size: numberIn(1, 10_000),
    distance: v.optional(numberIn(0, 1e9), 5),
    units: v.optional(v.string(), ""),
  }),
  width: numberIn(1, 1e9),
  height: numberIn(1, 1e9),
  padding: v.optional(numberIn(0, 1), 0),
});

/** A scene's own fields, as `scene.toObject()` gives them, with the walls of one level. */
export type SceneData = v.InferInput<typeof sceneSchema>;
export type CheckedScene = v.InferOutput<typeof sceneSchema>;
export type Wall = CheckedScene["walls"][number];

const unreadWallsSchema = v.object({ ...sceneSchema.entries, walls: listOf(v.unknown(), 0, LIMITS.walls) });

export function* checkScene(scene: SceneData): Steps<CheckedScene> {
  const { walls: unread, ...rest } = check(unreadWallsSchema, scene, "scene");
  const walls: Wall[] = [];
  yield* eachInSteps(unread, (wall) => walls.push(check(wallSchema, wall, `walls.${walls.length}`, true)));
  return { ...rest, walls };
}
