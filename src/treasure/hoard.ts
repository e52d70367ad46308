import type { Coinage } from "../money/coinage.js";
import type { Owner } from "./owner.js";

export interface Hoard {
  seed: string;
  coinage: Coinage;
  /** In the smallest coin: the sum of the priced lots. */
  value: number;
  /** One lot for each kind. */
  lots: Lot[];
  /** An entry for each magic result. */
  magic: MagicItem[];
  rolls: DieRoll[];
  /** Who kept it, so that a rerolled lot still suits them. */
  owner?: Owner;
}

export interface Lot {
  kind: string;
  /** Null when the lot is unpriced. */
  value: number | null;
  items: HoardItem[];
}

export interface HoardItem {
  /** One of them: "wolf pelt". */
  name: string;
  /** Several of them: "wolf pelts". A GM's own rows have none. */
  plural?: string;
  quantity: number;
  unitValue: number | null;
  /** Pounds, each. */
  weight: number;
  /** For coins, their key in the coinage. */
  coin?: string;
  /** What a letter says or a map shows, for whoever holds it. */
  text?: string;
  /** A real Item. */
  uuid?: string;
}

export interface MagicItem {
  name: string;
  quantity: number;
  /** One of the 1974 categories, or `map`, `device` or `artefact`. */
  category?: string;
  /** All that players learn before it is identified. */
  looks?: string;
  /** What it does, for the GM alone. */
  effect?: string;
  /** Pounds, each. */
  weight?: number;
  /** The most that it may be worth, in the smallest coin. */
  valueCap?: number;
  /** What one is worth, in the smallest coin. It is no part of the hoard's value. */
  price?: number;
  rarity?: string;
  level?: number;
  /** The kind of the lot that it is found in. */
  among?: string;
  /** A real Item. */
  uuid?: string;
  /** Where that Item is a template: the base item that it enchants, or the spell that it holds. */
  formUuid?: string;
  /** It is from our own table, because the catalogue had nothing that fits. */
  standIn?: boolean;
}

export interface DieRoll {
  sides: number;
  result: number;
  purpose: string;
}
