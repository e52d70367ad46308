// The parts of speech of a table's row. `grammar.ts` says how they go together.
import { AMOUNT } from "../../money/parse.js";

export const NUMBER_WORDS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );

export const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SMALL = NUMBER_WORDS.join("|");

const DIE = String.raw`(?:\d+ ?)?d(?:\d+|%)`;
const TERM = String.raw`(?:\(${DIE}(?: ?[-−+] ?\d+)?\)(?= ?[*x×] ?\d)|${DIE})`;
/** In "rubies 2d4 - 50 gp", the dash is no minus. */
const SIGN = String.raw`(?: ?[+*x×−] ?|[-–]| [-–] (?=\d(?!\d| ?[a-z]p\b)))`;
const NUMBER = String.raw`(?:${AMOUNT})(?:k\b)?`;

const anyOf = (words: string) => String.raw`(?:${words})(?![\p{L}'’]|-\p{L})`;

/** The first that fits names a token. */
export const VOCABULARY = {
  /** Numbers that only ever describe: +1, 3rd, 1920s, 18k gold, level 3. */
  term: String.raw`(?<![\d)])[+#]\d(?![\d,]| ?[a-z]p\b)|\d+(?:st|nd|rd|th|%)|\d{3}0s|(?:9|1[048]|2[24])k gold|(?:level|lvl|ac|dc|cr|no)\.? ?(?:${DIE}(?:\+\d+)?|\d+)`,
  hd: String.raw`[\d½][\d½/+*-]* ?hd\b|hd:? ?[\d½][\d½/+*-]*`,
  dice: String.raw`(?:\d+ ?[*x×] ?)?${TERM}(?:${SIGN}(?:${DIE}|\d+(?:,\d{3})*))*|\d+ ?\* ?\d+`,
  fraction: String.raw`\d+/\d+|\d*[¼-¾]`,
  range: `${NUMBER}[-–—]${NUMBER}`,
  number: NUMBER,
  spelled: anyOf(
    `(?:(?:half a|half|a|${SMALL})[ -])?(?:dozen|hundred)|(?:${TENS.join("|")})(?:[ -](?:${SMALL}))?|${SMALL}`,
  ),
  coin: anyOf(String.raw`[csegp]\.?ps?|(?:copper|silver|electrum|gold|platinum) (?:piece|coin)s?|dollars?`),
  /** Coins that may be other things: "3 gold rings", "30g of saffron". */
  metal: anyOf("copper|silver|electrum|gold|platinum|[gsc]|[pm][oa]|pc|[gsk]m"),
  dollar: String.raw`\p{Sc}`,
  pound: anyOf("lbs?|pounds?"),
  measure: `['"′″’”]|${anyOf(
    "ft|f(?:oo|ee)t|(?:inch|yard|yd|met(?:re|er)|mile|league|ounce|gallon|pint|quart|lit(?:re|er)|[ck]arat|ton|year|month|week|day|hour|round|turn)(?:e?s)?|oz|[cm]?m|kg|ct|hp|hd|piece|(?:hand|head|legg|sid|ey|arm|pronge?|point|tier|string)ed",
  )}`,
  worth: anyOf(
    "(?:(?:with )?a value of|worth|valued?|priced?|costs?|sells for|fetches|at)(?: at)?:?(?: (?:about|around|roughly|approximately))?|about|approx\\.?|[~@]",
  ),
  each: anyOf("each|apiece|ea"),
  total: anyOf("(?:in )?total|in all|altogether|(?:for )?the (?:set|pair|lot)"),
  per: `/|${anyOf("per")}`,
  most: anyOf("up to"),
  times: `×|${anyOf("x|qty:?|quantity:?")}`,
  to: `[-–—]|${anyOf("to")}`,
  and: `[+&]|${anyOf("and|plus")}`,
  of: anyOf("of|with|holding|containing|in"),
  edge: String.raw`[,;:.!=|()[\]]`,
  word: String.raw`\p{L}[\p{L}\p{M}\d]*(?:['’-][\p{L}\p{M}]+)*|\S`,
};

export type Part = keyof typeof VOCABULARY;
