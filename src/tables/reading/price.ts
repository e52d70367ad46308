import { rollFormula } from "../../dice/formula.js";
import { InputError } from "../../input.js";
import { type Coinage, priceUnit } from "../../money/coinage.js";
import { coinItem } from "../../money/coins.js";
import { coinKey } from "../../money/parse.js";
import { sumOf } from "../../sum.js";
import type { Row } from "../rows.js";
import { amountsIn, formulaOf } from "./figures.js";
import { COINS, ONLY_COINS, PRICE_AS_CONTENTS, PRICES } from "./grammar.js";
import { type Phrase, takeTokens, textOf, type Token } from "./phrase.js";

/** In gold pieces, for coins that the campaign's coinage does not name. */
const USUAL_WORTH: Record<string, number> = { cp: 0.01, sp: 0.1, ep: 0.5, pp: 10 };

/** French, Spanish, Italian and German. */
const ABROAD: Record<string, string> = { po: "gp", mo: "gp", pa: "sp", ma: "sp", pc: "cp", km: "cp" };

function coinIn({ is, text }: Token, coinage: Coinage) {
  const coin = is === "dollar" ? "$" : (ABROAD[text.toLowerCase()] ?? coinKey(text));
  return { coin, price: coinage[coin] ? coinage[coin] / priceUnit(coinage) : (USUAL_WORTH[coin] ?? 1) };
}

const has = (tokens: Token[], part: Token["is"]) => tokens.some(({ is }) => is === part);

function extremesOf(dice: string): number[] {
  return [() => 1, (sides: number) => sides].flatMap((roll) => rollFormula(dice, { roll }) ?? []);
}

/** "2d6 gp" alone is a number of coins. Several fixed sums, or part of a coin, are a purse with a price. */
export function coinsIn(phrase: Phrase, coinage: Coinage): Row | undefined {
  const [whole] = phrase.find(ONLY_COINS);
  const rows = (whole ? phrase.find(COINS) : []).flatMap(([figure, word]) => {
    if (!figure || !word) return [];
    const { coin, price } = coinIn(word, coinage);
    const { plural: name, weight } = coinItem(coin, 1, coinage);
    return { name, quantity: formulaOf(figure.text), price, weight, coin };
  });
  if (!whole || rows.some(({ quantity }) => !quantity)) return undefined;
  return rows.length === 1 ? rows[0] : has(whole, "dice") ? { all: rows } : undefined;
}

/** Takes the price out of a row's name, or else out of its description. `total`: it is for the whole count. */
export function takePrice([name, ...notes]: [Phrase, ...Phrase[]], coinage: Coinage) {
  const candidates = PRICES.flatMap(({ anywhere, apart, last }) => [
    name.find(name.isSentence ? last : anywhere),
    notes.flatMap((note) => note.find(apart)),
  ]);
  const found = candidates.find(({ length }) => length > 0) ?? [];
  // "25 gp each (100 gp total)" says one thing twice.
  const each = found.filter((tokens) => !has(tokens, "total"));
  const [tokens, second] = each.length > 0 ? each : found;
  if (!tokens) return undefined;
  const unclear = (wanted: string) =>
    new InputError(`"${found.map((each) => textOf(each).trim()).join(", ")}"`, `is an unclear price: write ${wanted}`);
  // "5 gp 7 sp" is one sum, and "5 gp 7 gp" is not.
  const coins = tokens.filter(({ is }) => is === "coin").map((token) => coinIn(token, coinage).coin);
  const repeatsCoin = new Set(coins).size < coins.length && !has(tokens, "to");
  if (second || repeatsCoin) throw unclear("one price");
  if (has(tokens, "fraction")) throw unclear("a number or dice");

  const sums = tokens.flatMap(({ is, text }, at) => {
    if (is !== "dice" && is !== "range" && is !== "number") return [];
    const amounts = is === "dice" ? extremesOf(formulaOf(text) ?? "") : amountsIn(text);
    if (amounts.length === 0) throw unclear("simpler dice");
    if (amounts.some(Number.isNaN)) throw unclear(`${text.replace(".", ",")} or ${parseFloat(text)}`);
    const word = [...tokens.slice(at), ...tokens].find(({ is }) => ["coin", "metal", "dollar"].includes(is));
    const { price = 1 } = word ? coinIn(word, coinage) : {};
    amounts.sort((a, b) => a - b);
    return [[amounts[0], amounts.at(-1)].map((amount = 0) => Math.max(0, amount) * price)];
  });
  const added = (end: number) => sumOf(sums, (sum) => sum[end] ?? 0);
  const ends = has(tokens, "to") ? sums.flat() : [added(0), added(1)];

  const total = has(tokens, "total");
  const unit = has(tokens, "per") ? ` (per ${tokens.at(-1)?.text})` : "";
  const isContents = name.find(PRICE_AS_CONTENTS).some(([first]) => first === tokens[0]);
  for (const each of found) takeTokens(each, isContents ? "coins" : "");
  return { least: Math.min(...ends), most: Math.max(...ends), total, unit };
}
