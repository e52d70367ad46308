// Where each sample system stores things. Any other system id gets the made-up layout at the end.
import type { Data } from "../common/objects.js";

export interface MonsterFacts {
  hitDice: string;
  dice: number;
  hp: number;
  rating: number;
  kind: string;
  inDungeon: string;
  inLair: string;
}

interface Layout {
  monster(facts: MonsterFacts): Data;
  character(level: number, hp: number): Data;
  item(price: number): Data;
  /** Flags that make a character one of the party. */
  partyFlags?(system: string): Data;
  /** From the system's own English language file. */
  translations?: Data;
}

const full = (hp: number) => ({ value: hp, max: hp });
const purse = (gp: number) => ({ pp: 0, gp, ep: 0, sp: 0, cp: 0 });

const ose: Layout = {
  monster: ({ hitDice, dice, hp, inDungeon, inLair }) => ({
    type: "monster",
    system: {
      hp: { hd: hitDice, ...full(hp) },
      retainer: { enabled: false },
      config: { enableInventory: false },
      details: {
        xp: String(hitDice === "1d4" ? 5 : 10 * dice * dice),
        morale: Math.min(11, 6 + dice),
        appearing: { d: inDungeon, w: inLair },
        treasure: { table: "", type: "" },
      },
    },
  }),
  character: (level, hp) => ({
    type: "character",
    system: {
      hp: { hd: `${level}d6`, ...full(hp) },
      retainer: { enabled: false },
      details: { level, xp: { value: 0 } },
    },
  }),
  item: (cost) => ({
    type: "item",
    system: { treasure: false, cost, quantity: { value: 1, max: 0 }, weight: 10, description: "" },
  }),
  partyFlags: (system) => ({ [system]: { party: true } }),
  translations: { "OSE.items.gp.short": "GP" },
};

const dnd5e: Layout = {
  monster: ({ dice, rating, kind }) => ({
    type: "npc",
    system: {
      attributes: { hp: { formula: `${dice * 2}d8 + ${dice * 2}`, ...full(dice * 11) } },
      details: { cr: rating, type: { value: kind, subtype: "", swarm: "", custom: "" } },
      currency: purse(0),
    },
  }),
  character: (level, hp) => ({
    type: "character",
    system: { attributes: { hp: full(hp) }, details: { level, xp: { value: 0 } }, currency: purse(10) },
  }),
  item: (value) => ({
    type: "equipment",
    system: {
      price: { value, denomination: "gp" },
      quantity: 1,
      weight: { value: 1, units: "lb" },
      description: { value: "" },
      rarity: "uncommon",
      identified: true,
    },
  }),
};

function savage(type: string, might: number, wildcard: boolean, details: Data): Data {
  const sides = Math.min(12, 4 + 2 * Math.ceil(might / 2));
  const size = Math.floor(might / 2);
  const die = { die: { sides, modifier: 0 } };
  return {
    type,
    system: {
      wildcard,
      attributes: { strength: die, vigor: die },
      stats: { size, toughness: { value: 2 + sides / 2 + size, armor: 0 } },
      wounds: { value: 0, max: wildcard ? 3 : 0 },
      status: { isIncapacitated: false },
      details,
    },
  };
}

const swade: Layout = {
  monster: ({ dice, kind }) =>
    savage("npc", dice, kind === "dragon" || dice >= 8, { currency: 0, species: { name: kind } }),
  character: () => savage("character", 1, true, { currency: 100, species: { name: "Human" } }),
  item: (price) => ({ type: "gear", system: { price, quantity: 1, weight: 1, description: "", category: "" } }),
};

const shadowdark: Layout = {
  monster: ({ dice, hp }) => ({ type: "NPC", system: { level: { value: dice, xp: 0 }, attributes: { hp: full(hp) } } }),
  character: (value, hp) => ({
    type: "Player",
    system: { level: { value, xp: 0 }, attributes: { hp: full(hp) }, coins: { gp: 10, sp: 0, cp: 0 } },
  }),
  item: (gp) => ({
    type: "Basic",
    system: {
      treasure: false,
      magicItem: true,
      cost: { gp, sp: 0, cp: 0 },
      quantity: 1,
      slots: { slots_used: 1, per_slot: 1, free_carry: 0 },
      description: "",
    },
  }),
};

const homebrew: Layout = {
  monster: ({ hitDice, hp }) => ({ type: "creature", system: { body: { dice: hitDice, health: full(hp) } } }),
  character: (level, hp) => ({ type: "character", system: { level, body: { health: full(hp) } } }),
  item: (worth) => ({ type: "thing", system: { worth } }),
};

const LAYOUTS: Record<string, Layout> = { ose, "ose-dev": ose, dnd5e, shadowdark, swade };

export const layoutOf = (system: string): Layout => LAYOUTS[system] ?? homebrew;
