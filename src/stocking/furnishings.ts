import type { Random } from "../dice/random.js";
import type { Roller } from "../dice/roller.js";
import { NATURES } from "../monsters/monster.js";
import { draw } from "../tables/draw.js";
import { spell } from "../tables/pattern.js";
import type { Row } from "../tables/rows.js";
import type { Slot } from "../tables/slots.js";
import { weightOf } from "../treasure/describe.js";
import type { Hoard } from "../treasure/hoard.js";
import { armTrap, checkFor, scaleEffect } from "./checks.js";
import type { LevelRules, MonsterGroup, StockedRoom } from "./plan.js";

/** Of the words in one of these sets, a row needs only one to match. It needs every other word that it has. */
const ALTERNATIVES = new Set(["small", "medium", "bulky", ...NATURES, "schemer", "rooted"]);

export const isLiving = (lot?: { kind: string }) => ["livestock", "victims", "young"].includes(lot?.kind ?? "");

const NAME_REDRAWS = 6;

/** What the rooms of one level share when they draw their words. */
export class WordStore {
  /** The room that had each row, or each name, first, so that the others draw again. */
  readonly #owners = new Map<Row | string, string>();
  readonly #suited = new Map<string, Row[]>();

  claim(entries: (Row | string)[], roomId: string): void {
    for (const entry of entries) if (!this.#owners.has(entry)) this.#owners.set(entry, roomId);
  }

  isFree(entry: Row | string, roomId: string): boolean {
    return (this.#owners.get(entry) ?? roomId) === roomId;
  }

  rowsSuiting(slot: Slot, words: string[], roller: Roller): Row[] {
    const key = `${slot} ${words.join()}`;
    const rows = this.#suited.get(key) ?? suiting(roller.table(slot), words);
    this.#suited.set(key, rows);
    return rows;
  }
}

function suiting(table: Row[], words: string[]): Row[] {
  const rows = table.filter(({ suits = [] }) => {
    const anyAlternative = suits.some((word) => ALTERNATIVES.has(word) && words.includes(word));
    return suits.every((word) => (ALTERNATIVES.has(word) ? anyAlternative : words.includes(word)));
  });
  return rows.length > 0 ? rows : table;
}

/** Draws the words of one room: its name, dressing, trap and so on. They never affect what the room holds. */
export class Furnishings {
  readonly drawn: (Row | string)[] = [];
  readonly #shape;
  readonly #roller;
  readonly #store;
  readonly #isFree;

  constructor(room: { id: string; shape?: string[] }, roller: Roller, store: WordStore) {
    this.#shape = room.shape?.length ? room.shape : ["built", "chamber"];
    this.#roller = roller;
    this.#store = store;
    this.#isFree = (entry: Row | string) => store.isFree(entry, room.id);
  }

  /** Two names from one row are different names, whereas two traps from one row are the same trap. */
  name(): string {
    const { random } = this.#roller;
    const table = this.#store.rowsSuiting("room-names", this.#shape, this.#roller);
    const drawName = () => spellOut(draw(table, random), random).name;
    let name = drawName();
    for (let i = 0; i < NAME_REDRAWS && !this.#isFree(name); i++) name = drawName();
    this.drawn.push(name);
    return name;
  }

  dressing(): string {
    return this.#draw("dressing").name;
  }

  activity(group: MonsterGroup): string {
    const manner = mannerOf(group);
    // A GM's own table may know only the natures.
    const known = manner && this.#roller.table("activities").some(({ suits }) => suits?.includes(manner));
    const sort = known ? manner : (group.nature ?? "monster");
    return this.#draw("activities", group.count > 1 ? [sort, "group"] : [sort]).name;
  }

  /** Captives and livestock are kept in no chest. */
  container(hoard: Hoard | null): string | undefined {
    const living = hoard?.lots.every(isLiving);
    return living ? undefined : this.#draw("containers", [sizeOfHoard(hoard)]).name;
  }

  hiding(hoard: Hoard | null, rules: LevelRules): StockedRoom["hiding"] {
    const { name, clue } = this.#draw("hiding", [sizeOfHoard(hoard)]);
    return { name, clue, find: checkFor("find", rules, this.#roller.random) };
  }

  trap(rules: LevelRules): StockedRoom["trap"] {
    const { random } = this.#roller;
    const rows = this.#drawRows("traps");
    return armTrap(
      spellOut(rows, random),
      rules,
      random,
      rows.every(({ suits }) => suits?.includes("cave")),
    );
  }

  special(rules: LevelRules): StockedRoom["special"] {
    const { effect, ...special } = this.#draw("specials");
    return { ...special, effect: effect && scaleEffect(effect, rules) };
  }

  #draw(slot: Slot, words?: string[]) {
    return spellOut(this.#drawRows(slot, words), this.#roller.random);
  }

  #drawRows(slot: Slot, words: string[] = []): Row[] {
    const { random } = this.#roller;
    const table = this.#store.rowsSuiting(slot, [...this.#shape, ...words], this.#roller);
    const first = draw(table, random);
    const rows = first.every(this.#isFree) ? first : draw(table, random, this.#isFree);
    this.drawn.push(...rows);
    return rows;
  }
}

function spellOut(rows: Row[], random: Random) {
  const field = (key: "trigger" | "effect" | "clue") => {
    const pattern = rows.find((row) => row[key])?.[key];
    return pattern && spell(pattern, random);
  };
  const name = rows.map((row) => row.name ?? spell(row.pattern ?? "", random)).join("; ");
  return { name, trigger: field("trigger"), effect: field("effect"), clue: field("clue") };
}

/** A mould goes nowhere, and a medusa or a vampire gnaws no boots. */
function mannerOf({ name, nature, style }: MonsterGroup): string | undefined {
  if (nature === "mindless" && /slime|mou?ld|fung|shrieker/i.test(name)) return "rooted";
  return style === "hoarder" && (nature === "monster" || nature === "undead") ? "schemer" : undefined;
}

export function sizeOfHoard(hoard: Hoard | null): string {
  const pounds = hoard ? weightOf(hoard) : 20;
  return pounds <= 10 ? "small" : pounds <= 150 ? "medium" : "bulky";
}
