// How the parts of speech in `vocabulary.ts` make a row's figures. What no rule takes is the row's name.
import { rule } from "./phrase.js";

const FIGURE = "(dice | range | number)";
const COUNT = "(dice | range | number | spelled)";
const START = "(?<= ^ | edge | to)";
const END = "(?= $ | edge | to)";

/** 10 x 12 ft, 6' x 9', 100 year old, two handed. In "3 x 50 gp gems" the numbers are no size. */
export const DESCRIPTION = rule(`number measure? times number (?! coin) measure? | ${COUNT} to? measure`);

/** , 150 lb */
export const WEIGHT = rule(`(?<= ^ | edge | to | coin | each) number pound each? ${END}`);

/** , up to 12 */
export const MOST = rule(`${START} most number ${END}`);

export const HIT_DICE = rule("hd");
export const HIT_DICE_APART = rule(`${START} hd ${END}`);

/** 5 gp, $35, 12 gp and 5 sp, worth 10 to 50 gp each, 10 gp/yard. */
function price(coin: string): string {
  const sum = `(dollar ${FIGURE} | (${FIGURE} | fraction) ${coin})`;
  const from = `(${sum} | (?<! word | times) number) to`;
  return `total? worth? (${from})? ${sum} (and? ${sum})* (each | total | per (word | measure | pound))?`;
}

/** A metal is a coin where nothing follows it, or after "worth", and only in a row with no plainer price. */
const PLAIN = price("coin");
const METAL = `(?= worth) ${price("metal")} | ${price("metal (?= $ | edge | to | each | total | per | times)")}`;

/** A price stands anywhere in a name, last in a sentence, and apart in a description; or says that it is the worth. */
export const PRICES = [PLAIN, METAL].map((any) => ({
  anywhere: rule(any),
  last: rule(`(${any}) ${END} | (?= worth) (${any})`),
  apart: rule(`${START} (${any}) ${END} | (?= worth) (${any})`),
}));

/** A row of nothing but coins: 3d6 gp; 10d6 cp, 2d6 sp. */
export const ONLY_COINS = rule(`^ (${FIGURE} (coin | metal) (edge | and)*)+ $`);
export const COINS = rule(`${FIGURE} (coin | metal)`);

/** In "sack of 100 gp" and "100 gp in a sack", the price also says what the thing is. */
export const PRICE_AS_CONTENTS = rule(`(?<= of) (?! worth) ${PLAIN} | ^ ${PLAIN} (?= of)`);

/** 3 x rubies, 2d6 rubies, 2-8 rubies, rubies ×2d6 */
export const CLEAR_COUNT = rule(`(?<= ^ edge*) (${COUNT} times | (dice | range) (?! $)) | times ${FIGURE} ${END}`);

/** rubies 2d6 */
export const TRAILING_DICE = rule(`(?<= word | term | metal) dice ${END}`);

/** three rubies, rubies (3), rubies, 2d6: but not "12 string lute" or "Potion of Healing (2d4+2)". */
export const LEADING_NUMBER = rule(`(?<= ^ edge*) (number | spelled) (?! $ | edge | to | per | pound)`);
export const BRACKETED_COUNT = rule(`(?<= . (edge | to)) ${FIGURE} ${END}`);

/** A pack of 2d6 wolves; Orc 3 */
export const ANY_COUNT = rule(`dice | (?<= word) (range | number) ${END}`);

/** In a description: ×2d4 */
export const COUNT_APART = rule(`${START} times ${FIGURE} ${END} | ^ dice ${END}`);
