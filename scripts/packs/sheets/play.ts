import { capitalised } from "../../../src/capitalised.js";
import { PUBLISHED_CODES } from "../../../src/monsters/codes.js";
import { wanderingRows } from "../../../src/stocking/wandering.js";
import { BUILT_IN } from "../../../src/tables/slots.js";
import { DEVICE_POWER_POINTS, TRAIT_GRID, TRAIT_POWER } from "../../../src/treasure/devices/lists.js";
import { LETTERS, meaningOfLetter } from "../../../src/treasure/letters.js";
import { DOLLARS_A_PIP, LUCK_DICE, luckOdds } from "../../../src/treasure/methods/luck.js";
import { SHARE_VALUE } from "../../../src/treasure/methods/shares.js";
import { CARRIES_FROM } from "../../../src/treasure/methods/xp.js";
import { RANKS } from "../../../src/treasure/ranks.js";
import { MONSTER_LEVEL_COLUMNS, monsterLevelRows } from "../tables/monster-levels.js";
import { POCKET_KIND } from "../tables/xp.js";
import { percent, span } from "../words.js";
import { type Block, blockOf, inPairs, type Sheet } from "./block.js";

const D6 = ["1", "2", "3", "4", "5", "6"];
const LUCK_COUNTS = [1, 2, 3, 5, 8];

const wandering: Block = {
  title: "Wandering monsters, d12",
  text:
    "They come on a 6 of a d6, each turn. Shifts do not chain. Mixed is two rolls, fighting on 1–2 of a d6. " +
    "They number the monster's dungeon number × party size ÷ 4.",
  rows: wanderingRows().map(({ range, text }) => [span(...range), text]),
};

const monsterLevels = MONSTER_LEVEL_COLUMNS.map((column): Block => ({
  title: `Monster level (${column}), d6`,
  head: ["Depth", ...D6],
  rows: monsterLevelRows(column).map(({ from, to, faces }) => [span(from, to), ...faces]),
}));

const pockets: Block = {
  ...blockOf(POCKET_KIND),
  text: `On ${CARRIES_FROM}+ of a first d12, wanderers carry their XP in one kind.`,
};

function worthOf(letter: string): string {
  const { factor = 0, precious } = meaningOfLetter(letter) ?? {};
  return factor === null ? "–" : `${factor * SHARE_VALUE}${precious ? "*" : ""}`;
}

const shares: Block = {
  title: "Lettered shares",
  text:
    "A d6 for each HD defeated picks a letter of the monster's code: a share of this many gp × its HD. " +
    "One starred share in six is × d10.",
  rows: inPairs(
    [...Object.keys(LETTERS), "Z"].map((letter) => [
      `${letter} ${meaningOfLetter(letter)?.kind ?? "zilch"}`,
      worthOf(letter),
    ]),
  ),
};

const codes: Block = { title: "Codes", rows: Object.entries(PUBLISHED_CODES).sort() };

const chain: Block = {
  title: "Magic in a sacked lair",
  text: "2d6 at or under the monster's HD finds an item. Lower the HD by 1 and roll again, until a roll fails.",
};

const luck: Block = {
  title: "Push your luck",
  text: `The party picks how many dice, and finds their total × $${DOLLARS_A_PIP} unless one shows 1. The chance that none does:`,
  head: ["Dice", ...LUCK_COUNTS.map(String)],
  rows: RANKS.filter((rank) => LUCK_DICE[rank]).map((rank) => [
    `${capitalised(rank)} d${LUCK_DICE[rank]}`,
    ...LUCK_COUNTS.map((count) => percent(luckOdds(rank, count)?.chance ?? 0)),
  ]),
};

const powers: Block = {
  title: `Devices, ${DEVICE_POWER_POINTS} Power Points`,
  rows: RANKS.map((rank) => [
    capitalised(rank),
    BUILT_IN[`powers-${rank}`].map(({ name }, index) => `${index + 1}\u00a0${name}`).join(", "),
  ]),
};

const traits: Block = {
  title: `${TRAIT_POWER}, d6 and d6`,
  text: "Then a d6: 1–3 boost, 4–6 lower.",
  rows: TRAIT_GRID.map((row, index) => [index + 1, row.map((trait, at) => `${at + 1}\u00a0${trait}`).join(", ")]),
};

export const PLAY_SHEET: Sheet = {
  key: "play",
  title: "During play",
  blocks: [wandering, ...monsterLevels, pockets, shares, codes, chain, luck, powers, traits],
};
