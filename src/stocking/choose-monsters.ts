import { meanOfFormula, rollFormula } from "../dice/formula.js";
import type { Random } from "../dice/random.js";
import { InputError, LIMITS } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { completeMonster } from "../monsters/describe.js";
import { leaveOut } from "../monsters/leave-out.js";
import { cvFromHd, monsterLevelOf, rankOf } from "../monsters/levels.js";
import type { Monster } from "../monsters/monster.js";
import { stemsOf } from "../monsters/words.js";
import { rememberedFor } from "../remembered.js";
import { flatten, oddsOf } from "../tables/draw.js";
import { listVariants } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { Tables } from "../tables/slots.js";
import { type Rank, RANKS } from "../treasure/ranks.js";
import { type Capacity, mostThatFit } from "./floor.js";
import { USUAL_PARTY } from "./party.js";

export interface MonsterSource {
  level: number;
  /** Given a rank, monsters are matched by combat value in place of HD. */
  rank?: Rank;
  /** The built-in bestiary when absent. */
  monsters?: Monster[];
  exclude?: string[];
  ownTable?: boolean;
}

const MONSTER_SLOTS = ["monsters-1", "monsters-2", "monsters-3", "monsters-4", "monsters-5", "monsters-6"] as const;

/** A level's list reaches to further HD until it has this many kinds. */
const VARIETY = 8;

const MOST_LISTINGS = 100;

/**
 * What can be met on a level: monsters whose HD is the dungeon level or, given a monster level, those of that level.
 * A monster that the GM's table favours is listed more than once.
 */
export function levelList(source: MonsterSource, tables: Partial<Tables> = {}, monsterLevel?: number): Monster[] {
  const own = ownList(source, tables, monsterLevel);
  return own.length > 0 ? own : nearestToLevel(dwellersOf(source), source, monsterLevel);
}

/** What the GM's own table lists for a level, if there is one. */
export function ownList(source: MonsterSource, tables: Partial<Tables> = {}, monsterLevel?: number): Monster[] {
  const { level, monsters = BESTIARY } = source;
  const slot = MONSTER_SLOTS[(monsterLevel ?? monsterLevelOf(level)) - 1];
  const listed = source.ownTable ? monsters : monstersOn((slot && tables[slot]) ?? [], source);
  return allowedOf({ ...source, monsters: listed });
}

/** All that the GM has not left out. */
export function allowedOf({ monsters = BESTIARY, exclude = [] }: MonsterSource): Monster[] {
  return leaveOut(monsters.map(withAllFacts), exclude).kept;
}

export function dwellersOf(source: MonsterSource): Monster[] {
  const dwellers = allowedOf(source).filter(dwellsInDungeons);
  if (dwellers.length === 0) throw new InputError("monsters", "takes a monster that can be met in a dungeon");
  return dwellers;
}

export function nearestToLevel(monsters: Monster[], { level, rank }: MonsterSource, monsterLevel?: number): Monster[] {
  if (monsterLevel) return nearest(monsters, 1, ({ hd }) => monsterLevelOf(hd) - monsterLevel);
  if (rank) return nearest(monsters, 2, ({ cv = 0 }) => RANKS.indexOf(rankOf(cv)) - RANKS.indexOf(rank));
  return nearest(monsters, VARIETY, ({ hd }) => Math.max(1, hd) - level, 1 + level / 4);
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

export function dwellsInDungeons({ hd, habitat, number = "" }: Monster): boolean {
  return hd > 0 && !habitat && meanOfFormula(number) !== 0;
}

/** The `wanted` nearest and all that tie with them. Weaker comes before stronger, and variety stops at `reach`. */
function nearest(monsters: Monster[], wanted: number, gapOf: (monster: Monster) => number, reach = 1.5): Monster[] {
  const distance = (monster: Monster) => Math.max(-gapOf(monster), 1.5 * gapOf(monster));
  const distances = monsters.map(distance).sort((a, b) => a - b);
  const furthest = Math.max(distances[0] ?? 0, Math.min(reach, distances[wanted - 1] ?? reach));
  return monsters.filter((monster) => distance(monster) <= furthest);
}

export function monstersOn(table: Row[], source: MonsterSource): Monster[] {
  const rows = flatten(table).filter(oddsOf);
  const rarest = rows.reduce((least, row) => Math.min(least, oddsOf(row)), Infinity);
  return rows.flatMap((row) =>
    Array<Monster>(Math.min(MOST_LISTINGS, Math.round(oddsOf(row) / rarest))).fill(monsterOn(row, source)),
  );
}

/** The monster that a table's row names. What the row leaves out comes from the source, or else from the level. */
export function monsterOn(row: Row, { level, monsters = BESTIARY }: MonsterSource): Monster {
  const name = row.name ?? listVariants(row.pattern ?? "");
  const known = monsters.find(({ uuid }) => uuid && uuid === row.uuid) ?? findMonster(name, monsters);
  const hd = row.hd ?? known?.hd ?? level;
  const rating = hd === known?.hd ? known.rating : undefined;
  return withAllFacts({
    ...known,
    name,
    hd,
    rating,
    uuid: row.uuid ?? known?.uuid,
    number: row.quantity ?? known?.number,
  });
}

const stemsIn = rememberedFor(({ name }: Monster) => stemsOf(name));

function namedBy(words: string): (monster: Monster) => boolean {
  const wanted = stemsOf(words);
  return (monster) => wanted.length > 0 && wanted.every((word) => stemsIn(monster).includes(word));
}

/** "white dragons" finds "Dragon, White". Of several, the plainest name wins, and then the weakest monster. */
export function findMonster(words: string, monsters: readonly Monster[]): Monster | undefined {
  return monsters.filter(namedBy(words)).sort((a, b) => stemsIn(a).length - stemsIn(b).length || a.hd - b.hd)[0];
}

interface Circumstances {
  level: number;
  partySize: number;
  lair?: boolean;
  capacity?: Capacity;
}

export function howMany(monster: Monster, { level, partySize, lair, capacity }: Circumstances, random: Random): number {
  const roll = (formula = "") => rollFormula(formula, random);
  const appearing = (lair && roll(monster.lairNumber)) || roll(monster.number);
  const count = appearing
    ? (appearing * partySize) / USUAL_PARTY
    : Math.min(12, ((partySize * level) / (2 * monster.hd)) * (0.75 + random.fraction() / 2));
  const most = Math.min(mostThatFit(monster, capacity), LIMITS.monsters, Math.floor(LIMITS.dice / monster.hd));
  return Math.max(1, Math.min(most, Math.round(count)));
}
