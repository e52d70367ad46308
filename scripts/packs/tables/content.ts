import { resultsFor } from "../../../src/tables/results.js";
import { BUILT_IN, type Slot, SLOTS } from "../../../src/tables/slots.js";
import { KINDS, LETTERS } from "../../../src/treasure/letters.js";
import type { Table } from "../table.js";
import { word } from "../words.js";

const CHOOSE = "Where words are parted by slashes, pick one.";
const SUIT = `Draw again if it does not suit. ${CHOOSE}`;

/** The first that matches a slot's name applies. */
const SHELVES = [
  {
    slots: /^goods-(curiosities|victims|young)/,
    pack: "treasure",
    folder: "Goods",
    use: `Draw once for each share, and price it yourself or not at all. ${CHOOSE}`,
  },
  {
    slots: /^goods-/,
    pack: "treasure",
    folder: "Goods",
    use: `Draw until the lot's value is spent, passing over what is too dear or too cheap. ${CHOOSE}`,
  },
  {
    slots: /^(magic-|artefacts)/,
    pack: "treasure",
    folder: "Magic items",
    use: `Draw once, and tell the players only how it looks. ${CHOOSE}`,
  },
  {
    slots: /^powers-/,
    pack: "treasure",
    folder: "Savage Worlds",
    use: "Draw once for the power of a device found at this rank, and pick one of its forms.",
  },
  {
    slots: /^monsters-/,
    pack: "dungeon",
    folder: "Monster lists",
    use: "Draw a monster. The dice after it are the number that a party of four meets.",
  },
  {
    slots: /^(traps|specials)/,
    pack: "dungeon",
    folder: "Traps and dressing",
    use: `For every two dungeon levels, rounded up, damage is 1d6 and depth is 10 feet. ${SUIT}`,
  },
] as const;

const FURNISHINGS = { pack: "dungeon", folder: "Traps and dressing", use: `Draw once for a room. ${SUIT}` } as const;

export function contentTable(slot: Slot): Table {
  const { pack, folder, use } = SHELVES.find(({ slots }) => slots.test(slot)) ?? FURNISHINGS;
  const [letter] = Object.entries(LETTERS).find(([, { kind }]) => slot === `goods-${kind}`) ?? [];
  const name = word(`Tables.Slots.${slot}`);
  return {
    key: `${pack}/${slot}`,
    name: letter ? `${letter}: ${name}` : name,
    folder,
    use,
    ...resultsFor(BUILT_IN[slot]),
  };
}

export const monsterList = (level: number) => contentTable(`monsters-${level}` as Slot);

const BY_LETTER = KINDS.flatMap((kind) => SLOTS.filter((slot) => slot === `goods-${kind}`));

export const CONTENT_TABLES = [...new Set([...BY_LETTER, ...SLOTS])].map(contentTable);
