// The B/X treasure types, with the figures of the Old-School Essentials SRD.
import type { Bands } from "../../tables/bands.js";
import { type Category, CATEGORY_NAMES } from "../magic/categories.js";

export const COLUMNS = ["cp", "sp", "ep", "gp", "pp", "gems", "jewellery"] as const;

export type Column = (typeof COLUMNS)[number];

/** A percent chance, and dice for how many. */
type Cell = [percent: number, dice: string];

/** So many magic items, of any category or of these. */
type Magic = [percent: number, ...items: [dice: string, categories?: Category[]][]];

export type TreasureType = Partial<Record<Column, Cell>> & { magic?: Magic };

const ARMS: Category[] = ["sword", "armour", "weapon"];
const NO_WEAPONS = CATEGORY_NAMES.filter((category) => category !== "sword" && category !== "weapon");
const POTION: Magic[1] = ["1", ["potion"]];
const SCROLL: Magic[1] = ["1", ["scroll"]];

/** In a lair, coins are in thousands. */
export const LAIR_COINS = 1000;

/** Each monster carries its own roll of these. U and V are carried by the group. */
export const CARRIED_BY_EACH = "PQRST";

// prettier-ignore
export const TYPES: Record<string, TreasureType> = {
  A: { cp: [25, "1d6"],  sp: [30, "1d6"],   ep: [20, "1d4"],    gp: [35, "2d6"],    pp: [25, "1d2"], gems: [50, "6d6"],   jewellery: [50, "6d6"],    magic: [30, ["3"]] },
  B: { cp: [50, "1d8"],  sp: [25, "1d6"],   ep: [25, "1d4"],    gp: [25, "1d3"],                     gems: [25, "1d6"],   jewellery: [25, "1d6"],    magic: [10, ["1", ARMS]] },
  C: { cp: [20, "1d12"], sp: [30, "1d4"],   ep: [10, "1d4"],                                         gems: [25, "1d4"],   jewellery: [25, "1d4"],    magic: [10, ["2"]] },
  D: { cp: [10, "1d8"],  sp: [15, "1d12"],                      gp: [60, "1d6"],                     gems: [30, "1d8"],   jewellery: [30, "1d8"],    magic: [15, ["2"], POTION] },
  E: { cp: [5, "1d10"],  sp: [30, "1d12"],  ep: [25, "1d4"],    gp: [25, "1d8"],                     gems: [10, "1d10"],  jewellery: [10, "1d10"],   magic: [25, ["3"], SCROLL] },
  F: {                   sp: [10, "2d10"],  ep: [20, "1d8"],    gp: [45, "1d12"],   pp: [30, "1d3"], gems: [20, "2d12"],  jewellery: [10, "1d12"],   magic: [30, ["3", NO_WEAPONS], POTION, SCROLL] },
  G: {                                                          gp: [50, "1d4x10"], pp: [50, "1d6"], gems: [25, "3d6"],   jewellery: [25, "1d10"],   magic: [35, ["4"], SCROLL] },
  H: { cp: [25, "3d8"],  sp: [50, "1d100"], ep: [50, "1d4x10"], gp: [50, "1d6x10"], pp: [25, "5d4"], gems: [50, "1d100"], jewellery: [50, "1d4x10"], magic: [15, ["4"], POTION, SCROLL] },
  I: {                                                                              pp: [30, "1d8"], gems: [50, "2d6"],   jewellery: [50, "2d6"],    magic: [15, ["1"]] },
  J: { cp: [25, "1d4"],  sp: [10, "1d3"] },
  K: {                   sp: [30, "1d6"],   ep: [10, "1d2"] },
  L: {                                                                                               gems: [50, "1d4"] },
  M: {                                                          gp: [40, "2d4"],    pp: [50, "5d6"], gems: [55, "5d4"],   jewellery: [45, "2d6"] },
  N: { magic: [40, ["2d4", ["potion"]]] },
  O: { magic: [50, ["1d4", ["scroll"]]] },
  P: { cp: [100, "3d8"] },
  Q: { sp: [100, "3d6"] },
  R: { ep: [100, "2d6"] },
  S: { gp: [100, "2d4"] },
  T: { pp: [100, "1d6"] },
  U: { cp: [10, "1d100"], sp: [10, "1d100"],                   gp: [5, "1d100"],                    gems: [5, "1d4"],  jewellery: [5, "1d4"],  magic: [2, ["1"]] },
  V: {                    sp: [10, "1d100"], ep: [5, "1d100"], gp: [10, "1d100"], pp: [5, "1d100"], gems: [10, "1d4"], jewellery: [10, "1d4"], magic: [5, ["1"]] },
};

/** By dungeon level. */
// prettier-ignore
export const UNGUARDED: Bands<TreasureType> = [
  { upTo: 1,        sp: [100, "1d6x100"],  gp: [50, "1d6x10"],    gems: [5, "1d6"],   jewellery: [2, "1d6"],   magic: [2, ["1"]] },
  { upTo: 3,        sp: [100, "1d12x100"], gp: [50, "1d6x100"],   gems: [10, "1d6"],  jewellery: [5, "1d6"],   magic: [8, ["1"]] },
  { upTo: 5,        sp: [100, "1d6x1000"], gp: [100, "1d6x200"],  gems: [20, "1d6"],  jewellery: [10, "1d6"],  magic: [10, ["1"]] },
  { upTo: 7,        sp: [100, "1d6x2000"], gp: [100, "1d6x500"],  gems: [30, "1d6"],  jewellery: [15, "1d6"],  magic: [15, ["1"]] },
  { upTo: Infinity, sp: [100, "1d6x5000"], gp: [100, "1d6x1000"], gems: [40, "1d12"], jewellery: [20, "1d12"], magic: [20, ["1"]] },
];

/** By d20, in gold pieces. */
export const GEMS: Bands<{ value: number }> = [
  { upTo: 4, value: 10 },
  { upTo: 9, value: 50 },
  { upTo: 15, value: 100 },
  { upTo: 19, value: 500 },
  { upTo: 20, value: 1000 },
];

/** In gold pieces. */
export const JEWEL = "3d6x100";
