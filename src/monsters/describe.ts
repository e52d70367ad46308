import { withoutUndefined } from "../plain.js";
import { rememberedFor } from "../remembered.js";
import { classify, codeFor } from "./codes.js";
import { cvFromHd } from "./levels.js";
import type { Monster } from "./monster.js";
import { spokenName } from "./names.js";

const UNDEAD = /\b(undead|zombie|skelet|spectral|ghostly)/i;
const AQUATIC = /\b(sea|water|aquatic|reef)\b/i;
/** "The Tarrasque" and "Grik the Flayed", but not "Lurker in the Dark". */
const NAMED = /(^|(?<!\b(of|in|from))\s)the\s/i;
const LEADER = /\b(king|queen|chief|chieftain|boss|captain|leader|lord|warlord|ruler|archmage)$/i;

/** What a monster's name and creature type say of its ways. */
export function habitsOf(name: string, type = ""): Pick<Monster, "nature" | "habitat" | "style"> {
  const found = classify(name, type);
  const { nature = "monster", style = "incidental", habitat } = found?.match.family ?? {};
  const undead = nature !== "mindless" && UNDEAD.test(`${name} ${type}`);
  const aquatic = AQUATIC.test(`${name} ${type}`) && "water";
  // A human with no calling that we know is one of the townsfolk.
  const townsman = found?.byType && found.match.name === "human" && "tame";
  const home = NAMED.test(name) ? "unique" : !undead && (aquatic || townsman || habitat);
  return { nature: undead ? "undead" : nature, style, ...(home && { habitat: home }) };
}

/** A chieftain's sheet often repeats the numbers of the tribe. */
export function leadsAlone(name: string): boolean {
  return LEADER.test(spokenName(name));
}

/** Fills in whatever is missing that the name and Hit Dice can tell. */
export function completeMonster(monster: Monster): Monster {
  const given = withoutUndefined(monster);
  const { name, hd } = monster;
  return { name, hd, code: monster.code ?? codeFor(name).code, cv: cvFromHd(hd), ...habitsOf(name), ...given };
}

const completed = rememberedFor((monster: Monster): Monster => {
  // Reading a name is slow, and a sheet that has been read already says more.
  const isRead = monster.code && monster.nature && monster.style;
  return isRead ? { ...monster, cv: cvFromHd(monster.hd) } : completeMonster(monster);
});

/** The monster with its code, nature and combat value. It is the same object each time. */
export function withAllFacts(monster: Monster): Monster {
  return monster.code && monster.nature && monster.cv ? monster : completed(monster);
}
