import { PUBLISHED_CODES } from "../../../src/monsters/codes.js";
import { COIN_MIX } from "../../../src/treasure/itemise.js";
import { meaningOfLetter } from "../../../src/treasure/letters.js";
import { SHARE_VALUE } from "../../../src/treasure/methods/shares.js";
import { linkTo } from "../ids.js";
import { dieOfFaces, type Outcome, type Table } from "../table.js";
import { clickToRoll, word } from "../words.js";

export const SHARE_TABLES = Object.entries(PUBLISHED_CODES).map(([monster, code]): Table => ({
  key: `treasure/shares/${monster}`,
  name: `${monster} (${code})`,
  folder: "Lettered shares",
  use: "Draw once for each Hit Die defeated. Each draw is one share; HD is that of a single monster.",
  ...dieOfFaces([...code], shareOf),
}));

function shareOf(letter: string): Outcome {
  const share = meaningOfLetter(letter);
  if (!share) return { name: "Zilch", description: "An empty share." };

  const { kind, factor, precious } = share;
  const worth = factor === null ? "Unpriced." : `Worth ${SHARE_VALUE * factor} gp × HD.`;
  const windfall = precious ? ` On a 6 of ${clickToRoll("1d6")}, multiply by ${clickToRoll("1d10")}.` : "";
  const things =
    kind === "coins"
      ? `Copper, silver and gold pieces, ${Object.values(COIN_MIX).join(":")} by count.`
      : linkTo(`treasure/goods-${kind}`, "What is it?");
  return { name: word(`Treasure.Kind.${kind}`), description: `${worth}${windfall} ${things}` };
}
