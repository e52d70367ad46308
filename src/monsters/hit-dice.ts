const LONGEST = 200;
const NOTES = /\([^()]*\)|\[[^[\]]*\]|[*†]/g;
const LABEL = /(hit[ -]?di[ec]e?|h\.?d\b\.?|hds|dice|die)\s*[:=]?/g;
const UNDER_ONE = /^([¼-¾⅐-⅞]|0?[.,]\d+|(<|under|lessthan)1|(a|one-?)?halfa?|1?d\d+\/[2-9])(d\d+)?([+-]\d+)?$/;
const HIT_POINTS = /^([1-7]|1-[2-7]|1?d[2-7])hp$/;
const DICE = /^(\d*)(?:d(\d+)|[.,]0)?(?:\+|(?:[+-](?:\d*d)?\d+(?:hp)?)*)$/;

/** The number of dice in text such as "3+1**", "HD 7-9" or "1d4 hp". Under one die is ½; unreadable text is null. */
export function parseHitDice(text: string): number | null {
  return countDice(text, 8);
}

/** `fullDie` is the smallest die that counts as a whole one when it stands alone. */
export function countDice(text: unknown, fullDie: number): number | null {
  if ((typeof text !== "string" && typeof text !== "number") || String(text).length > LONGEST) return null;
  const plain = tidy(String(text));
  const [, top, bottom] = /^(\d)\/(\d+)(?:d\d+)?(?:[+-]\d+)?$/.exec(plain) ?? [];
  if (Number(top) < Number(bottom) || UNDER_ONE.test(plain) || HIT_POINTS.test(plain)) return 0.5;

  const [, count, sides] = DICE.exec(plain.replace(/^(1?d\d+.*)hp$/, "$1")) ?? [];
  if (!count && !sides) return null;
  const dice = Number(count || 1);
  if (!Number.isSafeInteger(dice)) return null;
  return dice === 0 || (dice === 1 && Number(sides) < fullDie) ? 0.5 : dice;
}

export function formatHitDice(hd: number): string {
  return hd < 1 ? "½" : String(hd);
}

function tidy(text: string): string {
  return (
    text
      .toLowerCase()
      // NFKC would run "1½" together as "11/2".
      .replace(/[^¼-¾⅐-⅞]+/g, (part) => part.normalize("NFKC"))
      .replace(NOTES, " ")
      .replace(/hit ?points?|hps|h\.p\.?/g, "hp")
      .replace(LABEL, " ")
      .replace(/[\p{Pd}−~]+|\.{2,}|(?<![a-z])(to|or|through|thru|minus)(?![a-z])/gu, "-")
      .replace(/plus/g, "+")
      .replace(/[⁄∕]/g, "/")
      // "3 1" must not close up into 31.
      .replace(/(?<=\d)\s+(?=\d)/g, "?")
      .replace(/[\s\p{Cf}]/gu, "")
      .replace(/[.,;]$/, "")
  );
}
