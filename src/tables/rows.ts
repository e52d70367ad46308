/** What a row of any content table can hold. Each slot reads the fields that mean something to it. */
export interface Row {
  /** Literal text. */
  name?: string;
  /** Text that varies, used in place of `name`: `{wolf|fox} pelt[s]`, `[loaf|loaves] of bread`. */
  pattern?: string;
  /** Relative odds of being drawn; 1 when absent. */
  odds?: number;
  /** Draw again on this table. */
  table?: Row[];
  /** All of these at once, as when a RollTable's ranges overlap. */
  all?: Row[];
  /** The draw gives nothing. */
  nothing?: true;
  /** In its place, this many draws among the table's other rows. */
  again?: number;
  /** A real Item or Actor. */
  uuid?: string;
  /** Gold pieces each (silver, in a LotFP coinage): a fixed price or a range. A row without one is priced from the lot. */
  price?: number | [number, number];
  /** For a row of plain coins, their key, such as `gp`. */
  coin?: string;
  /** Pounds, each. */
  weight?: number;
  /** How many, as a number or dice such as `2d6`. */
  quantity?: string;
  /** The most that are believable in one line of a hoard. */
  most?: number;
  /** A magic item as it looks unidentified, or a power's forms. A pattern. */
  looks?: string;
  /** What a magic item, or a trap, does. A pattern; in a trap, `<damage>` and `<depth>` grow with the level. */
  effect?: string;
  /** What sets a trap off. A pattern. */
  trigger?: string;
  /** What gives a trap or a hiding place away. A pattern. */
  clue?: string;
  /** What a wandering monster is about. A pattern. */
  errand?: string;
  /** Where or whom the row suits, such as `cave` or `undead`; anywhere when absent. */
  suits?: string[];
  /** Who is likelier to keep these goods: a nature, or a people such as `dwarf`. */
  keptBy?: string[];
  /** A monster's Hit Dice. */
  hd?: number;
}

/** What a table holds, which decides how its rows' numbers are read. */
export const ROW_KINDS = ["goods", "magic", "monsters", "prose"] as const;
export type RowKind = (typeof ROW_KINDS)[number];

export function kindOfSlot(slot: string): RowKind {
  return slot === "artefacts" ? "magic" : (ROW_KINDS.find((kind) => slot.startsWith(kind)) ?? "prose");
}

/** The fields that a row's text names, as in "Clue: a smell of tar". */
export const LABELS = [
  ["looks", "Looks"],
  ["trigger", "Trigger"],
  ["effect", "Effect"],
  ["clue", "Clue"],
  ["errand", "Errand"],
] as const;
