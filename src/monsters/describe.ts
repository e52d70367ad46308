import { classify, codeFor } from "./codes.js";
import { cvFromHd } from "./levels.js";
import type { Monster } from "./monster.js";

const UNDEAD = /\b(undead|zombie|skelet|spectral|ghostly)/i;
const AQUATIC = /\b(sea|water|aquatic|reef)\b/i;

/** What a monster's name and creature type say of its ways. */
export function waysOf(name: string, type = ""): Pick<Monster, "nature" | "habitat" | "style"> {
  const { nature = "monster", style = "incidental", habitat } = classify(name, type)?.match.family ?? {};
  if (nature !== "mindless" && UNDEAD.test(`${name} ${type}`)) return { nature: "undead", style };
  const home = AQUATIC.test(`${name} ${type}`) ? "water" : habitat;
  return { nature, style, ...(home && { habitat: home }) };
}

/** Fills in whatever is missing that the name and Hit Dice can tell. */
export function completeMonster(monster: Monster): Monster {
  const given = Object.fromEntries(Object.entries(monster).filter(([, value]) => value !== undefined));
  const { name, hd } = monster;
  return { name, hd, code: monster.code ?? codeFor(name).code, cv: cvFromHd(hd), ...waysOf(name), ...given };
}
