// Which monsters belong together. It goes by names and creature types alone, so it works on any compendium.
import companies from "../../packs/companies.json";
import { classify } from "../monsters/codes.js";
import { isCalling } from "../monsters/lexicon.js";
import type { Monster } from "../monsters/monster.js";
import { spokenName } from "../monsters/names.js";
import { stemsOf } from "../monsters/words.js";

type Role = "leaders" | "members" | "beasts";

interface Ties {
  /** What it is, such as "goblin" for a Goblin Boss. */
  kin: string;
  /** For each role, the companies in which it has that role. */
  roles: Record<Role, number[]>;
}

/** Kin that say too little for those who share them to live together: a red dragon and a white one. */
const MERE_LIKENESS = new Set(["dragon", "giant", "elemental", "lycanthrope", "dinosaur"]);

const MERE_SIZES = stemsOf("giant dire great greater lesser young adult elder ancient swarm of");

/** The creature types that put a monster in a company, whatever its name. */
const BINDING_TYPES = stemsOf("goblinoid devil demon construct ooze");

const rosters = (role: Role) => companies.map((company) => company[role]?.split(",").map(stemsOf) ?? []);
const ROSTERS = { leaders: rosters("leaders"), members: rosters("members"), beasts: rosters("beasts") };

const knownTies = new WeakMap<Monster, Ties>();

function tiesOf(monster: Monster): Ties {
  const ties = knownTies.get(monster) ?? readTies(monster);
  knownTies.set(monster, ties);
  return ties;
}

function readTies(monster: Monster): Ties {
  const { name, type = "", nature } = monster;
  const [named, types] = [stemsOf(spokenName(name)), stemsOf(type)];
  const kin = knownKinOf(monster, named, types);
  // An Orc Veteran serves with no men-at-arms, so a calling counts only where nothing says what its bearer is.
  const nouns = kin ? [stemsOf(kin).join(" ")] : nature === "folk" ? [...named] : [];
  if (nature !== "undead") nouns.push(...types.filter((word) => BINDING_TYPES.includes(word)));
  const isListed = (entry: string[]) =>
    entry.length === 1 ? nouns.includes(entry.join()) : !!kin && entry.every((word) => named.includes(word));
  const placesAs = (role: Role) =>
    isKindly(monster) ? [] : ROSTERS[role].flatMap((entries, index) => (entries.some(isListed) ? index : []));
  return {
    kin: isKindly(monster) ? name : (kin ?? named.find((word) => !MERE_SIZES.includes(word)) ?? name),
    roles: { leaders: placesAs("leaders"), members: placesAs("members"), beasts: placesAs("beasts") },
  };
}

function knownKinOf({ name, type = "", nature }: Monster, named: string[], types: string[]): string | undefined {
  const { match } = classify(name, type) ?? {};
  // A Zombie Wolf runs with the dead.
  if (match?.family?.nature !== "undead" && /zombie|skelet/i.test(name + type)) {
    return /skelet/i.test(name + type) ? "skeleton" : "zombie";
  }
  if (match?.sure && (nature !== "undead" || match.family?.nature === "undead")) return match.name;
  // Sheets name a people that we do not know among its creature types.
  return named.find((word) => types.includes(word) && !isCalling(word));
}

/** Celestials and metallic dragons keep no bad company, and are seldom a fight. */
export function isKindly({ name, type = "", nature }: Monster): boolean {
  return /celestial/i.test(type) || (nature === "dragon" && /\b(brass|bronze|copper|silver|gold)\b/i.test(name));
}

export function kinOf(monster: Monster): string {
  return tiesOf(monster).kin;
}

/** Of these monsters, those that would follow or fight beside this one, and those that it would keep. */
export function companionsOf(monster: Monster, monsters: readonly Monster[]): Record<"fellows" | "beasts", Monster[]> {
  const { kin, roles } = tiesOf(monster);
  const own = [...roles.leaders, ...roles.members];
  // Where a company has leaders, the beasts are theirs.
  const keeping = own.filter((company) => roles.leaders.includes(company) || !companies[company]?.leaders);
  const serves = (other: Monster, role: Role) =>
    tiesOf(other).roles[role].some((company) => (role === "beasts" ? keeping : own).includes(company));
  const isKin = (other: Monster) => kinOf(other) === kin && other.nature === monster.nature && !MERE_LIKENESS.has(kin);
  const others = monsters.filter(({ name }) => name !== monster.name);
  return {
    fellows: others.filter((other) => !other.habitat && (isKin(other) || serves(other, "members"))),
    beasts: others.filter((other) => serves(other, "beasts") && !isKin(other)),
  };
}
