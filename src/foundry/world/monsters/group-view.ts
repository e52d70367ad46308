import { formatHitDice } from "../../../monsters/hit-dice.js";
import type { Monster } from "../../../monsters/monster.js";
import { countOf } from "../../../monsters/names.js";
import { link } from "../../common/html.js";
import { t } from "../../common/i18n.js";

const FRACTIONS: Record<number, string> = { 0.125: "⅛", 0.25: "¼", 0.5: "½" };

/** "5 orcs", as a link to their actor if wanted, and how strong one is. */
export function groupView(group: Monster & { count: number }, { rank }: { rank?: string }, links = true) {
  const words = countOf(group.name, group.count);
  return { words: links && group.uuid ? link(group.uuid, words) : words, strength: strengthOf(group, rank) };
}

/** "2 HD", "CR ¼" or "CV 35": whatever the game being played goes by. */
function strengthOf({ hd, rating, cv }: Monster, rank?: string): string {
  if (rank && cv) return t("Key.Cv", { cv });
  if (rating === undefined) return t("Key.Hd", { hd: formatHitDice(hd) });
  return t(game.system.id === "dnd5e" ? "Key.Cr" : "Key.Level", { rating: FRACTIONS[rating] ?? rating });
}
