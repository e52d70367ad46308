import type { Monster } from "../../../monsters/monster.js";
import { countOf } from "../../../monsters/names.js";
import { statLine, strengthOf } from "../../../systems/play/index.js";
import { link } from "../../common/html.js";

/** "5 orcs", as a link to their actor if wanted, and a line of their statistics or else just how strong one is. */
export function groupView(group: Monster & { count: number }, links: boolean, actor?: Actor.Implementation) {
  const words = countOf(group.name, group.count);
  const stats = actor && statLine(game.system.id, actor);
  const strength = stats ? undefined : strengthOf(game.system.id, group);
  return { words: links && group.uuid ? link(group.uuid, words) : words, kind: group.name, strength, stats };
}
