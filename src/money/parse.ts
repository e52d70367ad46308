import { type Coinage, goldWorth } from "./coinage.js";

/** Digits as people write amounts: `1200`, `1,200`, `1 200`, `1'200`, `2.5`, `2,5`, `.5`. */
export const AMOUNT = String.raw`\d{1,3}(?:[,.'’\s]\d{3})+(?:[.,]\d{1,2})?(?!\d)|\d+(?:[.,]\d+)?|\.\d+`;

/** A coin as people write it: `gp`, `GP`, `g.p.`, `gold`, `gold pieces`. */
const COIN = String.raw`[csegp]\.?p\b\.?|(?:copper|silver|electrum|gold|platinum)(?:\s+(?:piece|coin)s?)?\b|dollars?\b|\$`;

const LONGEST = 200;

/** Null where the digits are ambiguous: `1.200` is twelve hundred to some and a little over one to others. */
export function parseAmount(digits: string): number | null {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return null;
  const [, whole = "", fraction = "0"] = /^(.*?)(?:[.,](\d{1,2}|(?<=^0?.)\d+|\d{4,}))?$/.exec(digits) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

/** The key, such as `gp`, of a coin that `COIN` matched. */
export function coinKey(word: string): string {
  return /^[$d]/i.test(word) ? "$" : `${word.charAt(0).toLowerCase()}p`;
}

/** Reads "1,200gp", "12 gp 5 sp" or "$70" as a value in the smallest coin. A bare number is in the main coin. */
export function parseMoney(text: string, coinage: Coinage): number | null {
  if (text.length > LONGEST) return null;
  let total = 0;
  let parts = 0;
  const part = new RegExp(String.raw`(\$)?\s*(${AMOUNT})\s*(${COIN})?`, "gi");
  const rest = text.replace(part, (whole: string, sign: string | undefined, digits: string, word?: string) => {
    const coin = sign ?? word;
    const bare = coin === undefined && whole.trim() === text.trim();
    total += (parseAmount(digits) ?? NaN) * (bare ? goldWorth(coinage) : (coin && coinage[coinKey(coin)]) || NaN);
    parts += 1;
    return "";
  });
  const readable = parts > 0 && /^(?:[\s,;+&]|and)*$/i.test(rest) && Number.isSafeInteger(Math.round(total));
  return readable ? Math.round(total) : null;
}
