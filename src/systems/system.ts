import type { Appearing } from "../monsters/appearing.js";
import type { Coinage } from "../money/coinage.js";
import type { TokenRules } from "./tokens.js";

/** An actor's source data, a compendium's index entry, or a prepared Actor. */
export interface ActorData {
  name: string;
  type: string;
  system?: unknown;
  flags?: unknown;
  items?: Iterable<ItemData>;
}

export interface ItemData {
  _id?: string | null;
  name: string;
  type: string;
  system?: unknown;
  flags?: unknown;
}

/** What an Item is created from. */
export interface NewItem {
  name: string;
  type: string;
  system: Record<string, unknown>;
  effects?: object[];
  /** What lies in it. Each is made as an Item of its own. */
  contents?: NewItem[];
}

/** What a monster's sheet says. */
export interface Statistics extends Appearing {
  /** Dice, or level where there are none. */
  hd: number | null;
  /** Challenge rating or level, where that stands in for HD. */
  rating?: number;
  xp?: number;
  /** Its creature types, with commas between. */
  type?: string;
  /** Grid squares a side, where a compendium's tokens do not say. */
  size?: number;
  /** One of a kind. */
  unique?: boolean;
  /** Our estimate of its Savage Worlds combat value. */
  cv?: number;
  wildCard?: boolean;
  treasureType?: string;
  treasureThemes?: string[];
}

/** Something to be made into an Item. */
export interface Goods {
  name: string;
  quantity: number;
  /** Each, in the system's smallest coin. */
  price: number;
  /** Pounds, each. */
  weight: number;
  /** HTML. */
  description: string;
  /** Its lot's kind, such as `gems`, or `magic`. */
  kind: string;
}

export type Occasion = "window" | "stocking" | "fallen";

/** Paths are under an actor's or an item's `system`, unless they say otherwise. */
export interface GameSystem {
  coinage: Coinage;
  methods: Record<Occasion, "shares" | "xp" | "luck" | "tally">;
  xpTable: "bx" | "acks";
  treasureForXp: boolean;
  /** A monster's rating stands in for its HD, and the magic chain starts at 10 at most. */
  rated?: boolean;

  /** Absent where every actor but a character may be a monster. */
  monsterType?: string;
  characterTypes: string[];
  /** The type of the party's own actor, and where it lists its members, from the actor itself. */
  party?: { type: string; members: string };
  /** What `read` looks at, for a compendium's index. */
  fields: string[];
  read(system: unknown): Statistics;
  /** Current hit points. Absent where defeat is only ever a status. */
  hitPoints?: string;
  /** What means defeat besides Foundry's own status. */
  defeatStatuses?: string[];
  /** A character's level. */
  level?: string;
  /** A retainer or a summoned creature. */
  isFollower?(actor: ActorData): boolean;
  tokens?: TokenRules;

  /** Absent where we do not know how the system keeps things. */
  inventory?: Inventory;
}

export interface Inventory {
  /** The actor types whose sheets list items. */
  holders: string[];
  /** The switch that shows a monster's items, where its sheet hides them at first. */
  monsterSwitch?: string;
  /** An item's quantity. */
  quantity: string;
  /** The fields of an item that hold its price. */
  price: string[];
  /** One item's price, in the system's smallest coin, and its weight in pounds. */
  appraise(system: unknown): { price: number; weight: number };
  /** Where an item names the container that it lies in. */
  container?: string;
  /** A coin item's quantity, where that is kept elsewhere. */
  coinQuantity?: string;
  /** The item types that are things carried, unlike spells and attacks. */
  carried: string[];
  /** An item of a carried type that is part of its owner, as a bite is. */
  isNatural?(item: ItemData): boolean;
  /** The item types whose quantity the sheet ignores. */
  unstackable?: string[];
  /** The sheet neither counts treasure nor sells it by quantity, so each find is one item. */
  bundles?: boolean;
  /** Gear can be an arcane device, with a power and points of its own. */
  arcaneDevices?: boolean;
  /** Where this actor keeps each coin, if in a purse. */
  purse?(actor: ActorData): Record<string, string> | undefined;
  /** A stack of coins, where they are items. */
  coinItem?(coin: string, quantity: number): NewItem;
  /** Which coin an item is a stack of, if any. */
  coinOf?(item: ItemData): string | undefined;
  item(goods: Goods): NewItem;
  /** A real Item as it must be written to a sheet, or nothing if it cannot be. */
  adopt?(item: NewItem): NewItem | undefined;
  /** What differs under the system's own world settings and language. */
  under?(setting: (key: string) => unknown, localize: (key: string) => string): Partial<Inventory>;
  /** The changes, by path from the item itself, that leave players with only its looks until it is identified. */
  disguise?(item: NewItem, looks: string): Record<string, unknown>;
}
