import { meanOfFormula } from "../dice/formula.js";
import { InputError } from "../input.js";
import { BESTIARY } from "../monsters/bestiary.js";
import { findMonster } from "../monsters/by-name.js";
import { withAllFacts } from "../monsters/describe.js";
import { leaveOut } from "../monsters/leave-out.js";
import { monsterLevelOf, rankOf } from "../monsters/levels.js";
import type { Monster } from "../monsters/monster.js";
import { flatten, oddsOf } from "../tables/draw.js";
import { listVariants } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { Tables } from "../tables/slots.js";
import { type Rank, RANKS } from "../treasure/ranks.js";

interface MonsterSource {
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
