import { MAGIC_CATEGORIES } from "../../../src/treasure/magic/categories.js";
import { GEM_VALUES, JEWELLERY_VALUES, MAP_PERCENT, MAPS } from "../../../src/treasure/methods/depth.js";
import { linkTo } from "../ids.js";
import { dieOfBands, drawOn, type Table } from "../table.js";
import { clickToRoll, figure } from "../words.js";
import { contentTable } from "./content.js";

const folder = "Gems, jewellery and magic";

export const GEM: Table = {
  key: "treasure/gem",
  name: "Gem value",
  folder,
  use: `Draw once for each gem. ${linkTo("treasure/goods-gems", "Gems")} has stones at every price.`,
  ...dieOfBands(GEM_VALUES, ({ value, stepped }) => ({
    name: `${figure(value)} gp`,
    description: `${figure(stepped)} gp on a 1 of ${clickToRoll("1d6")}`,
  })),
};

export const JEWELLERY: Table = {
  key: "treasure/jewellery",
  name: "Jewellery value",
  folder,
  use: `Draw once for each piece. ${linkTo("treasure/goods-jewellery", "Jewellery")} has pieces at every price.`,
  ...dieOfBands(JEWELLERY_VALUES, ({ dice, sides, times }) => ({
    name: `${dice}d${sides} × ${figure(times)} gp`,
    description: clickToRoll(`${dice}d${sides}*${times}`, "Roll its value"),
  })),
};

export const MAGIC_ITEM: Table = {
  key: "treasure/magic-item",
  name: "Magic item",
  folder,
  use: "Draw once for each enchanted thing. It picks one of the 1974 categories, and then an item of ours.",
  ...dieOfBands(MAGIC_CATEGORIES, ({ category }) => drawOn(contentTable(`magic-${category}`))),
};

export const MAP: Table = {
  key: "treasure/map",
  name: "Map",
  folder,
  use: "Draw to see what a map leads to, and place that somewhere worth the journey.",
  ...dieOfBands(MAPS, ({ name }) => ({ name })),
};

export const MAGIC_RESULT: Table = {
  key: "treasure/magic-or-map",
  name: "Magic item or map",
  folder,
  use: "Draw once when a treasure by depth holds magic.",
  ...dieOfBands(
    [
      { upTo: MAP_PERCENT, table: MAP },
      { upTo: 100, table: MAGIC_ITEM },
    ],
    ({ table }) => drawOn(table),
  ),
};

export const PRECIOUS_TABLES = [GEM, JEWELLERY, MAGIC_RESULT, MAGIC_ITEM, MAP];
