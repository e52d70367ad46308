// A level's own wandering table, by Sham.
import type { Random } from "../dice/random.js";
import { findMonster } from "../monsters/by-name.js";
import type { Monster } from "../monsters/monster.js";
import type { Bands } from "../tables/bands.js";
import { draw } from "../tables/draw.js";
import type { Row } from "../tables/rows.js";
import { monsterOn } from "./choose-monsters.js";
import { howMany } from "./how-many.js";
import type { MonsterGroup } from "./plan.js";

export const LIST_ROW = "The level's list";

/** Our default. Each name is one that `meaningOf` reads, so a GM can type the same into any table. */
const WANDERING_D12: Bands<{ name: string }> = [
  { upTo: 4, name: LIST_ROW },
  { upTo: 7, name: "Native" },
  { upTo: 8, name: "−1 level" },
  { upTo: 10, name: "+1 level" },
  { upTo: 11, name: "+2 levels" },
  { upTo: 12, name: "Mixed" },
];

const FIGHTING_UP_TO = 2;

/** The default d12 for a level, with its Native folk named. */
export function wanderingRows(native?: Pick<Monster, "name">): { range: [number, number]; text: string }[] {
  return WANDERING_D12.map(({ upTo, name }, index) => ({
    range: [(WANDERING_D12[index - 1]?.upTo ?? 0) + 1, upTo],
    text: name === "Native" && native ? `${name}: ${native.name}` : name,
  }));
}

/** One level of the dungeon, as far as wanderers go. */
interface WanderingLevel {
  /** Absent where the level has no table yet. */
  table?: Row[];
  /** What lives at this depth. */
  list: Monster[];
  native?: Monster;
  /** Every monster that a row's words may name. */
  monsters: Monster[];
  /** A monster with whoever comes along, where a row gives no number. */
  gather(monster: Monster, random: Random): MonsterGroup[];
}

export interface WanderingRequest {
  level: number;
  partySize: number;
  levelAt(level: number): Promise<WanderingLevel>;
}

export interface Wanderers {
  groups: (MonsterGroup & { level: number; errand?: string; /** It came with the group before. */ follows: boolean })[];
  /** Two groups of a Mixed result are fighting each other. */
  fighting: boolean;
  /** The Native, level and Mixed rows that led here. */
  via: string[];
}

type Meaning = { is: "native"; folk: string } | { is: "shift"; levels: number } | { is: "mixed" | "list" | "monster" };

function meaningOf({ name = "", uuid }: Row): Meaning {
  const text = name.trim().replace(/[−–—]/g, "-");
  const [, native] = /^natives?\s*(?:$|[:(,-]\s*)([^)]*)/i.exec(text) ?? [];
  const [, before, after] = /^(?:([+-]\s*\d+)\s*(?:levels?|lvl)|(?:level|lvl)\s*([+-]\s*\d+))\b/i.exec(text) ?? [];
  const shift = before ?? after;
  if (uuid) return { is: "monster" };
  if (native !== undefined) return { is: "native", folk: native };
  if (shift) return { is: "shift", levels: Number(shift.replace(/\s/g, "")) };
  if (/^mixed\s*(?:$|[:(,-])/i.test(text)) return { is: "mixed" };
  return { is: /^(?:the )?level(?:['’]s)? list$/i.test(text) ? "list" : "monster" };
}

/** False for the rows that only a wandering table has, such as "Native" and "+1 level". */
export const namesMonster = (row: Row) => meaningOf(row).is === "monster";

export async function rollWanderers(request: WanderingRequest, random: Random): Promise<Wanderers> {
  const { partySize } = request;
  const met: Wanderers = { groups: [], fighting: false, via: [] };

  /** Level shifts do not chain, and Mixed is not rolled again: `spent` holds whichever has come up. */
  async function rollOn(level: number, spent: Meaning["is"][]): Promise<void> {
    const { table, list, native, monsters, gather } = await request.levelAt(level);
    const meet = (monster = random.pick(list), { quantity, errand }: Row = {}) => {
      const counted = quantity && { ...monster, count: howMany(monster, { level, partySize }, random) };
      const groups = counted ? [counted] : gather(monster, random);
      met.groups.push(...groups.map((group, i) => ({ ...group, level, errand, follows: i > 0 })));
    };
    const nativeFolk = (name: string) =>
      !name || (native && findMonster(name, [native])) ? native : monsterOn({ name }, { level, monsters });
    if (!table) return meet();

    for (const row of draw(table, random, (row) => !spent.includes(meaningOf(row).is))) {
      const meaning = meaningOf(row);
      if (meaning.is === "list" || spent.includes(meaning.is)) meet();
      else if (meaning.is === "monster") meet(monsterOn(row, { level, monsters }), row);
      else met.via.push(row.name ?? "");
      if (spent.includes(meaning.is)) continue;

      if (meaning.is === "native") meet(nativeFolk(meaning.folk));
      if (meaning.is === "shift") await rollOn(Math.max(1, level + meaning.levels), [...spent, "shift"]);
      if (meaning.is === "mixed") {
        await rollOn(level, [...spent, "mixed"]);
        await rollOn(level, [...spent, "mixed"]);
        met.fighting = random.roll(6) <= FIGHTING_UP_TO;
      }
    }
  }

  await rollOn(request.level, []);
  return met;
}
