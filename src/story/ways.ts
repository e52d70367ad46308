// How a monster lives, and what it is called.
import { habitsOf, withAllFacts } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { countOf, spokenName } from "../monsters/names.js";
import { remembered } from "../remembered.js";
import type { Ways } from "./vocabulary.js";

const RISEN = /zombie|skelet/i;
const UNDEAD_WORDS = /\w*(zombie|skelet|undead|ghost|spectr)\w*/gi;
const MADE = /golem|statue|construct|animated|elemental|guardian|homunculus|scarecrow|stalker|flying sword/i;
const SPEAKING_DEAD = /\b(banshee|gh(ast|ost|oul)|lich|mumm(y|ies)|revenant|spect(er|re)|vampire|wight|wraith)e?s?\b/i;

/** A zombie hound holds no court, and has no grudge. */
const natureInLife = remembered((name) => habitsOf(name.replace(UNDEAD_WORDS, "")).nature ?? "");

export function waysOf(monster: Monster): Ways {
  const { name, type = "", nature, style } = withAllFacts(monster);
  if (nature === "undead" || RISEN.test(name)) return natureInLife(name) === "beast" ? "wild" : "dead";
  if (nature === "mindless") return MADE.test(`${name} ${type}`) ? "made" : "creeping";
  if (nature === "folk") return "folk";
  return style === "hoarder" ? "cunning" : "wild";
}

/** The dead are silent unless their name says otherwise: a silent row suits a wight, but no speech suits a zombie. */
export function isSpeaking(monster: Monster): boolean {
  const ways = waysOf(monster);
  if (ways === "dead") return SPEAKING_DEAD.test(monster.name) && !RISEN.test(monster.name);
  return ways === "folk" || ways === "cunning";
}

/** "white dragons", from "Dragon, White". */
export function calledBy(name: string, count = 2): string {
  return countOf(spokenName(name), count).replace(/^\d+ (× )?/, "");
}
