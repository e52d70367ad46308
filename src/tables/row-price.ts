import { oddsOfFormula } from "../dice/formula.js";
import { InputError } from "../input.js";
import { type Coinage, priceUnit } from "../money/coinage.js";
import { coinItem } from "../money/coins.js";
import { AMOUNT, coinKey, parseAmount } from "../money/parse.js";
import type { Row } from "./rows.js";

/** "3 gold rings" has no price, so a metal counts as a coin only where nothing else follows it. */
const COIN = String.raw`[csegp]\.?ps?\b\.?|dollars?\b|\$|(?:copper|silver|electrum|gold|platinum)(?: (?:piece|coin)s?)?(?= ?(?:$|[),;.]|each\b))`;
const DIE = String.raw`\d*d(?:\d+|%)`;
export const WHOLE = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)`;
export const DICE = String.raw`(?:\(${DIE} ?[-+] ?\d+\)|${DIE})(?: ?[-+*x×] ?(?:${DIE}|${WHOLE}))*`;
const FIGURE = String.raw`(?:${DICE}|${AMOUNT})(?: ?(?:[-–—]|to) ?\$?(?:${AMOUNT}))?`;
const LEAD_IN = String.raw`(?:\b(?:(?:with )?a value of|worth|valued at|value|price|costs?|at)\b:? ?)?`;
const PRICE = new RegExp(
  String.raw`${LEAD_IN}(?:\$ ?(${FIGURE})|(?<![\w+.]|\d/)(${FIGURE}) ?(${COIN}))(?: ?(?:each|apiece|ea\b\.?|total|in all))?`,
  "gi",
);

/** What is left of a price that could not be read, such as "1/2 gp" or "2k gp". */
const UNREAD = /[\d¼-¾]k? ?[csegp]p\b/i;
/** In "sack of 100 gp" and "100 gp in a sack", the price also says what the thing is. */
const CONTENTS = /\b(?:of|with|holding|containing) $/i;

/** In gold pieces, for coins that the campaign's coinage does not name. */
const USUAL_WORTH: Record<string, number> = { cp: 0.01, sp: 0.1, ep: 0.5, gp: 1, pp: 10, $: 1 };

/** Moves a line's price into the row, in gold pieces, and returns the rest of the line. */
export function takePrice(line: string, row: Row, coinage: Coinage, wholeRow: boolean): string {
  const matches = [...line.matchAll(PRICE)];
  const [first] = matches;
  const rest = line.replace(PRICE, (price, _dollars, _figure, _coin, at: number) =>
    CONTENTS.test(line.slice(0, at)) || (!at && line.startsWith(" in ", price.length)) ? "coins" : "",
  );
  if (UNREAD.test(rest)) throw unclear(line, "a number or dice");
  if (!first) return line;
  const parts = matches.map(([, dollars, figure = "", word = "$"]) => {
    const coin = coinKey(word);
    const worth = coinage[coin] ? coinage[coin] / priceUnit(coinage) : (USUAL_WORTH[coin] ?? 1);
    return { coin, worth, figure: dollars ?? figure };
  });

  // "2d6 gp" alone is a number of coins.
  const [only] = parts;
  if (only && parts.length === 1 && wholeRow && line === first[0]) {
    Object.assign(row, { price: only.worth, coin: only.coin, weight: coinItem(only.coin, 1, coinage).weight });
    return `${only.figure} ${coinItem(only.coin, 1, coinage).plural}`;
  }

  // "12 gp 5 sp" is one price, but "5 gp or 50 gp" could be either.
  if (new Set(parts.map(({ coin }) => coin)).size < parts.length) throw unclear(line, "one price");
  const [least = 0, most = 0] = [Math.min, Math.max].map((extreme) =>
    parts.reduce((sum, part) => sum + extreme(...amountsIn(part.figure, line)) * part.worth, 0),
  );
  row.price ??= least === most ? least : [least, most];
  return wholeRow && !/\p{L}/u.test(rest.replace("and", "")) ? "purse of coins" : rest;
}

function amountsIn(figure: string, line: string): number[] {
  if (/d/i.test(figure)) {
    const totals = [...(oddsOfFormula(figure.replaceAll(",", ""))?.keys() ?? [])].sort((a, b) => a - b);
    if (totals.length === 0) throw unclear(line, "simpler dice");
    return [totals[0] ?? 0, totals.at(-1) ?? 0].map((total) => Math.max(0, total));
  }
  return figure.split(/ ?(?:[-–—]|to) ?\$?/i).map((digits) => {
    const amount = parseAmount(digits);
    if (amount === null) throw unclear(line, `${digits.replace(".", ",")} or ${Number(digits)}`);
    return amount;
  });
}

function unclear(line: string, wanted: string): InputError {
  return new InputError(`"${line.trim()}"`, `has an unclear price: write ${wanted}`);
}
