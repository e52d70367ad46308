import { capitalised } from "../../../src/capitalised.js";
import * as xp from "../../../src/treasure/methods/xp.js";
import { STYLE_PARTS } from "../../../src/treasure/methods/xp-split.js";
import { dieOfBands, drawOn, type Table } from "../table.js";
import { percent, signed, word } from "../words.js";

const folder = "XP budget";

export const XP_VALUE: Table = {
  key: "treasure/xp/value",
  name: "Lair: value",
  folder,
  use: `A lair holds ${xp.LAIR_BUDGET} × its monsters' XP. Draw once to see which row of the XP table to read.`,
  ...dieOfBands(xp.XP_VALUES, ({ value, hdShift }) => ({
    name: capitalised(value),
    description: hdShift === 0 ? "XP for their HD" : `XP for HD ${signed(hdShift)}`,
  })),
};

export const XP_STYLE: Table = {
  key: "treasure/xp/style",
  name: "Lair: style",
  folder,
  use: "Pick or draw a style, and split the value among copper, silver, gold, gems and jewellery, no kind twice.",
  ...dieOfBands(xp.XP_STYLES, ({ style }) => {
    const [coins, any] = [STYLE_PARTS[style].coins, STYLE_PARTS[style].any].map((parts) =>
      parts.map(percent).join(", "),
    );
    return { name: capitalised(style), description: `Coin ${coins}; any kind ${any}` };
  }),
};

export const POCKET_KIND: Table = {
  key: "treasure/xp/pocket",
  name: "Pockets: what is in them",
  folder,
  use: "What wanderers carry is all of one kind, and worth their XP.",
  ...dieOfBands(xp.XP_POCKETS, ({ kind }) => ({ name: word(`Treasure.Kind.${kind}`) })),
};

const POCKETS: Table = {
  key: "treasure/xp/carry",
  name: "Pockets",
  folder,
  use: "Draw once for a group of wanderers. Whatever they carry is worth their XP.",
  ...dieOfBands(
    [
      { upTo: xp.CARRIES_FROM - 1, outcome: { name: "Nothing" } },
      { upTo: 12, outcome: drawOn(POCKET_KIND) },
    ],
    ({ outcome }) => outcome,
  ),
};

export const XP_BUDGET_TABLES = [XP_VALUE, XP_STYLE, POCKETS, POCKET_KIND];
