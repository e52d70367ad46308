import { MAGIC_CATEGORIES } from "../../../src/treasure/magic/categories.js";
import { GEM_VALUES, GOLD_PERCENT, MAP_PERCENT } from "../../../src/treasure/methods/depth.js";
import { LAIR_BUDGET, MAGIC_ON } from "../../../src/treasure/methods/xp.js";
import { XP_TABLE_NAMES, xpFor } from "../../../src/treasure/xp-tables.js";
import type { Outcome } from "../table.js";
import { contentTable } from "../tables/content.js";
import { coinsOf, DEPTH_ROWS } from "../tables/depth.js";
import { GEM, JEWELLERY, MAGIC_ITEM, MAP } from "../tables/precious.js";
import { ROOM_FAMILIES } from "../tables/rooms.js";
import { XP_STYLE, XP_VALUE } from "../tables/xp.js";
import { figure, span } from "../words.js";
import { type Block, blockOf, nestedRows, type Sheet } from "./block.js";

const described = ({ name, description = "" }: Outcome) => [name, description];

const rooms = ROOM_FAMILIES.map((family): Block => ({
  title: family[0]?.name ?? "",
  rows: nestedRows(family[0], family),
}));

const lair: Block = {
  ...blockOf(XP_VALUE, described),
  text: `${LAIR_BUDGET} × its monsters' XP. With gems or jewellery, magic on ${MAGIC_ON} of a d12.`,
};

const xp: Block = {
  title: "XP by Hit Dice",
  head: ["HD", "LotFP", "B/X", "ACKS"],
  rows: Array.from({ length: 13 }, (_, hd) => [hd || "<1", ...XP_TABLE_NAMES.map((name) => figure(xpFor(hd, name)))]),
};

const coins = (["uniform", "classic"] as const).map((column): Block => ({
  title: `Treasure by depth (${column})`,
  head: ["Level", "sp", `gp, ${GOLD_PERCENT}%`],
  rows: DEPTH_ROWS.map((row) => [span(row.from, row.upTo), coinsOf(row[column].silver), coinsOf(row[column].gold)]),
}));

const extras: Block = {
  title: "With either",
  head: ["Level", "Gems; jewellery", "Magic"],
  rows: DEPTH_ROWS.map((row) => [span(row.from, row.upTo), `${row.precious}% for d${row.pieces}`, `${row.magic}%`]),
};

const gems: Block = {
  ...blockOf(GEM),
  text: `One in six steps up a row, or to ${figure(GEM_VALUES.at(-1)?.stepped ?? 0)} gp.`,
};

const maps: Block = { ...blockOf(MAP), text: `Magic by depth is a map ${MAP_PERCENT}% of the time.` };

const magic = MAGIC_CATEGORIES.map(({ category }) => blockOf(contentTable(`magic-${category}`)));

export const STOCKING_SHEET: Sheet = {
  key: "stocking",
  title: "When stocking",
  blocks: [
    ...rooms,
    lair,
    blockOf(XP_STYLE, described),
    xp,
    ...coins,
    extras,
    gems,
    blockOf(JEWELLERY),
    maps,
    blockOf(MAGIC_ITEM),
    ...magic,
  ],
};
