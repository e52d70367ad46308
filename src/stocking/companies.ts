// Which monsters belong together. It goes by names and creature types alone, so it works on any compendium.
import companies from "../../packs/companies.json";
import { classify } from "../monsters/codes.js";
import { isCalling } from "../monsters/lexicon.js";
import type { Monster } from "../monsters/monster.js";
import { spokenName } from "../monsters/names.js";
import { stemsOf } from "../monsters/words.js";
import { remembered, rememberedFor } from "../remembered.js";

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
const BINDING_TYPES = stemsOf("goblinoid devil demon daemon gremlin construct ooze");

const rosters = (role: Role) => companies.map((company) => company[role]?.split(",").map(stemsOf) ?? []);
const ROSTERS = { leaders: rosters("leaders"), members: rosters("members"), beasts: rosters("beasts") };

type Described = Pick<Monster, "name" | "type" | "nature">;

// A preview is rolled again at each change, from fresh copies of the same monsters.
const tiesByWords = remembered((words) => readTies(JSON.parse(words) as Described));
const tiesOf = rememberedFor((monster: Monster) => tiesByWords(JSON.stringify(monster, ["name", "type", "nature"])));

function readTies(monster: Described): Ties {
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

function knownKinOf({ name, type = "", nature }: Described, named: string[], types: string[]): string | undefined {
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
export function isKindly({ name, type = "", nature }: Described): boolean {
  return /celestial/i.test(type) || (nature === "dragon" && /\b(brass|bronze|copper|silver|gold)\b/i.test(name));
}

export function kinOf(monster: Monster): string {
  return tiesOf(monster).kin;
}

export type Companions = Record<"fellows" | "beasts", Monster[]>;

/** Of these monsters, those that would follow or fight beside this one, and those that it would keep. */
export function companionsOf(monster: Monster, monsters: readonly Monster[]): Companions {
  const { fellows, beasts } = companionsAmong(monsters)(monster);
  return { fellows: fellows.filter(({ name }) => name !== monster.name), beasts };
}

/** The same for many monsters of one long list, which is sorted out once. Each is among its own fellows. */
export function companionsAmong(monsters: readonly Monster[]): (monster: Monster) => Companions {
  const filed = new Map<string, Monster[]>();
  const kinKey = (monster: Monster) => `${monster.nature} ${kinOf(monster)}`;
  for (const monster of monsters) {
    const { members, beasts } = tiesOf(monster).roles;
    const asFellow = monster.habitat ? [] : [kinKey(monster), ...members.map((company) => `fellows ${company}`)];
    for (const key of [...asFellow, ...beasts.map((company) => `beasts ${company}`)]) {
      if (!filed.get(key)?.push(monster)) filed.set(key, [monster]);
    }
  }
  const under = (keys: string[]) => [...new Set(keys.flatMap((key) => filed.get(key) ?? []))];

  const known = new Map<string, Companions>();
  return (monster) => {
    const { kin, roles } = tiesOf(monster);
    const key = `${kinKey(monster)} ${roles.leaders} ${roles.members}`;
    const own = [...roles.leaders, ...roles.members];
    // Where a company has leaders, the beasts are theirs.
    const keeping = own.filter((company) => roles.leaders.includes(company) || !companies[company]?.leaders);
    const companions = known.get(key) ?? {
      fellows: under([MERE_LIKENESS.has(kin) ? "" : kinKey(monster), ...own.map((company) => `fellows ${company}`)]),
      beasts: under(keeping.map((company) => `beasts ${company}`)).filter((beast) => kinOf(beast) !== kin),
    };
    known.set(key, companions);
    return companions;
  };
}
