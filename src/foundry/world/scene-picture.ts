import { backgroundOf, type LevelId } from "../compat.js";

/** The attributes of an SVG image, in the scene's coordinates. */
export type ScenePicture = { href: string; x: number; y: number; width: number; height: number };

/** SVG cannot show a video. */
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

export function scenePicture(scene: Scene, level: LevelId): ScenePicture | undefined {
  const href = backgroundOf(scene, level);
  if (!href || VIDEO.test(href)) return undefined;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.getDimensions();
  return { href, x, y, width, height };
}
