import { DEPTHS, GOLD_PERCENT } from "../../../src/treasure/methods/depth.js";
import { linkTo } from "../ids.js";
import { dieOfBands, type Table } from "../table.js";
import { clickToRoll, figure, levels } from "../words.js";
import { GEM, JEWELLERY, MAGIC_RESULT } from "./precious.js";

export const DEPTH_ROWS = DEPTHS.map((row, index) => ({ ...row, from: (DEPTHS[index - 1]?.upTo ?? 0) + 1 }));

export const coinsOf = ([times, sides]: [number, number]) => `${figure(times)} × d${sides}`;

export const DEPTH_TABLES = (["uniform", "classic"] as const).flatMap((column) =>
  DEPTH_ROWS.map((row): Table => {
    const roll = (coins: [number, number]) => clickToRoll(`1d${coins[1]}*${coins[0]}`, coinsOf(coins));
    const check = (chance: number) => clickToRoll("1d100", `${chance}%`);
    const pieces = clickToRoll(`1d${row.pieces}`);
    const silver = `${roll(row[column].silver)} sp`;
    const extras = [
      `${check(row.precious)} for ${pieces} ${linkTo(GEM.key, "gems")}`,
      `${check(row.precious)} for ${pieces} pieces of ${linkTo(JEWELLERY.key, "jewellery")}`,
      `${check(row.magic)} for ${linkTo(MAGIC_RESULT.key, "magic")}`,
    ].join("; ");
    const bands = [
      { upTo: GOLD_PERCENT, name: "Silver and gold", coins: `${silver} and ${roll(row[column].gold)} gp` },
      { upTo: 100, name: "Silver", coins: silver },
    ];
    return {
      key: `treasure/depth/${column}/${row.from}`,
      name: `Treasure, ${levels(row.from, row.upTo)} (${column})`,
      folder: "Treasure by depth",
      use: "Draw once, then click the dice in the result. A chance comes up when the d100 shows that much or less.",
      ...dieOfBands(bands, ({ name, coins }) => ({ name, description: `${coins}. Then ${extras}.` })),
    };
  }),
);
