// Which monsters belong together. It goes by names and creature types alone, so it works on any compendium.
import companies from "../../packs/companies.json";
import { classify } from "../monsters/codes.js";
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

const rosters = (role: Role) => companies.map((company) => company[role]?.split(",").map(stemsOf) ?? []);
const ROSTERS = { leaders: rosters("leaders"), members: rosters("members"), beasts: rosters("beasts") };

const knownTies = new WeakMap<Monster, Ties>();

function tiesOf(monster: Monster): Ties {
  const ties = knownTies.get(monster) ?? readTies(monster);
  knownTies.set(monster, ties);
  return ties;
}

function readTies({ name, type = "", nature }: Monster): Ties {
  const { match } = classify(name, type) ?? {};
  const named = stemsOf(spokenName(name));
  // A Zombie Wolf runs with the dead, and an Orc Veteran with no men-at-arms.
  const risen = nature === "undead" && match?.family?.nature !== "undead";
  const kin = risen ? (/skelet/i.test(name + type) ? "skeleton" : "zombie") : match?.sure ? match.name : undefined;
  const types = risen ? [] : stemsOf(type);
  const nouns = kin
    ? [...stemsOf(kin), ...types.filter((word) => !named.includes(word) || nature !== "beast")]
    : [...named, ...types];
  const present = new Set([...named, ...nouns]);
  const isListed = (entry: string[]) => nouns.includes(entry.at(-1) ?? "") && entry.every((word) => present.has(word));
  const placesAs = (role: Role) => ROSTERS[role].flatMap((entries, index) => (entries.some(isListed) ? index : []));
  return {
    kin: kin ?? named[0] ?? name,
    roles: { leaders: placesAs("leaders"), members: placesAs("members"), beasts: placesAs("beasts") },
  };
}

export function kinOf(monster: Monster): string {
  return tiesOf(monster).kin;
}

/** Of these monsters, those that would follow or fight beside this one, and those that it would keep. */
export function companionsOf(monster: Monster, monsters: readonly Monster[]): Record<"fellows" | "beasts", Monster[]> {
  const { kin, roles } = tiesOf(monster);
  const own = [...roles.leaders, ...roles.members];
  const serves = (other: Monster, role: Role) => tiesOf(other).roles[role].some((company) => own.includes(company));
  const isKin = (other: Monster) => kinOf(other) === kin && other.nature === monster.nature && !MERE_LIKENESS.has(kin);
  const others = monsters.filter(({ name }) => name !== monster.name);
  return {
    fellows: others.filter((other) => !other.habitat && (isKin(other) || serves(other, "members"))),
    beasts: others.filter((other) => serves(other, "beasts") && !isKin(other)),
  };
}
