// The XP budget, from the blog post "Dungeon Generation Pt3"; its times-four is from ACKS.
import * as v from "valibot";
import type { Roller } from "../../dice/roller.js";
import { LIMITS, listOf, numberIn, oneOf } from "../../input.js";
import { type Coinage, COINAGES, goldWorth } from "../../money/coinage.js";
import { sumOf } from "../../sum.js";
import { bandFor, type Bands, meanOfBands } from "../../tables/bands.js";
import { codeSchema } from "../letters.js";
import { commonFields, groupFields, type Haul, type Method } from "../method.js";
import { type Portion, worthOfAll } from "../portion.js";
import { XP_TABLE_NAMES, xpFor } from "../xp-tables.js";
import { withGoods } from "./xp-goods.js";
import { splitByStyle, type Style, STYLE_NAMES } from "./xp-split.js";

export const POCKET_KINDS = ["copper", "silver", "gems", "jewellery"] as const;

/** Each of these is rolled on its own d12. */
export const XP_VALUES: Bands<{ value: string; hdShift: number }> = [
  { upTo: 4, value: "low", hdShift: -1 },
  { upTo: 8, value: "medium", hdShift: 0 },
  { upTo: 12, value: "high", hdShift: 1 },
];
export const XP_STYLES: Bands<{ style: Style }> = [
  { upTo: 4, style: "incidental" },
  { upTo: 8, style: "raider" },
  { upTo: 12, style: "hoarder" },
];
export const XP_POCKETS: Bands<{ kind: (typeof POCKET_KINDS)[number] }> = [
  { upTo: 3, kind: "copper" },
  { upTo: 6, kind: "silver" },
  { upTo: 9, kind: "gems" },
  { upTo: 12, kind: "jewellery" },
];
export const LAIR_BUDGET = 4;
export const CARRIES_FROM = 9;
export const MAGIC_ON = 12;

const schema = v.object({
  method: v.literal("xp"),
  /** A group's `xp`, for one monster, replaces the table's. */
  monsters: listOf(
    v.object({ ...groupFields, xp: v.optional(numberIn(0, 1e9)), code: v.optional(codeSchema) }),
    1,
    LIMITS.monsters,
  ),
  /** Rolled when absent. */
  style: v.optional(oneOf(STYLE_NAMES)),
  wandering: v.optional(v.boolean(), false),
  /** What wanderers carry; rolled when absent. */
  pocket: v.optional(oneOf(POCKET_KINDS)),
  /** A lair holds this many times its monsters' XP. */
  budget: v.optional(numberIn(0.1, 100), LAIR_BUDGET),
  xpTable: v.optional(oneOf(XP_TABLE_NAMES), "lotfp"),
  /** Whether a group's own `xp` counts. */
  ownXp: v.optional(v.boolean(), true),
  /** The coin that is worth 1 XP. */
  standard: v.optional(oneOf(["silver", "gold"]), "silver"),
  /** Part of a lair's coin comes as goods of the same worth, of the kinds in its monsters' codes. */
  goods: v.optional(v.boolean(), false),
  /** Magic is worth no more than the gems and jewellery, or than the whole hoard. */
  magicWorth: v.optional(oneOf(["precious", "hoard"]), "precious"),
  ...commonFields,
});

export type XpRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

export const xp: Method<Request> = {
  schema,
  coinage: ({ standard }) => (standard === "silver" ? COINAGES.lotfp : COINAGES.standard),
  roll: (request, coinage, roller) => (request.wandering ? rollPockets : rollLair)(request, coinage, roller),
  odds(request, coinage) {
    const empty = request.wandering ? (CARRIES_FROM - 1) / 12 : 0;
    const lair = meanOfBands(XP_VALUES, ({ hdShift }) => worthInCoin(request, hdShift, coinage) * request.budget);
    return { mean: request.wandering ? (1 - empty) * worthInCoin(request, 0, coinage) : lair, empty };
  },
};

function rollLair(request: Request, coinage: Coinage, roller: Roller): Haul {
  const { hdShift } = bandFor(XP_VALUES, roller.roll(12, "value"));
  const style = request.style ?? bandFor(XP_STYLES, roller.roll(12, "style")).style;
  const total = Math.round(worthInCoin(request, hdShift, coinage) * request.budget);
  const split = splitByStyle(total, style, coinage, roller.random);
  const codes = [request.owner, ...request.monsters].map((monster) => monster?.code ?? "").join("");
  const portions = request.goods ? withGoods(split, codes, coinage, roller.random) : split;

  const precious = split.filter(({ kind }) => kind === "gems" || kind === "jewellery");
  if (!request.magic || precious.length === 0 || roller.roll(12, "magic") < MAGIC_ON) return { portions };
  return { portions, finds: [{ valueCap: request.magicWorth === "hoard" ? total : worthOfAll(precious) }] };
}

function rollPockets(request: Request, coinage: Coinage, roller: Roller): Haul {
  const portions: Portion[] = [];
  if (roller.roll(12, "carry") >= CARRIES_FROM) {
    const kind = request.pocket ?? bandFor(XP_POCKETS, roller.roll(12, "kind")).kind;
    portions.push({ kind, value: worthInCoin(request, 0, coinage), onlyCoin: true });
  }
  return { portions };
}

/** The monsters' XP, as money. An actor's own XP is shifted by the ratio of the table's neighbouring rows. */
function worthInCoin({ monsters, xpTable, ownXp, standard }: Request, hdShift: number, coinage: Coinage): number {
  const totalXp = sumOf(monsters, ({ hd, count, xp: own }) => {
    const shifted = xpFor(hd + hdShift, xpTable);
    return count * (own && ownXp ? Math.round((own * shifted) / xpFor(hd, xpTable)) : shifted);
  });
  return totalXp * ((standard === "silver" ? coinage.sp : undefined) ?? goldWorth(coinage));
}
