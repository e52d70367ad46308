import { formatCount } from "../../../money/format.js";
import { describeItem, holdsNothing, weightOf } from "../../../treasure/describe.js";
import type { DieRoll, Hoard, HoardItem, MagicItem } from "../../../treasure/hoard.js";
import { link } from "../../common/html.js";
import { hasText, listInWords, t } from "../../common/i18n.js";
import { money, timesInWords } from "./amounts.js";
import { quotedCoin } from "./house-rules.js";

interface Showing {
  /** Leaves out the dice, the seed and what unidentified things are. */
  players?: boolean;
  /** Links real Items. Only for `renderStored`. */
  links?: boolean;
  /** Only the things: the caller shows `total` and `dice` in its own way. */
  bare?: boolean;
}

export function hoardView(hoard: Hoard, { players = false, links = false, bare = false }: Showing = {}) {
  const { coinage } = hoard;
  const linked = (text: string, uuid?: string) => (links && uuid && !players ? link(uuid, text) : text);
  const inWords = (item: HoardItem) => describeItem(item, coinage, quotedCoin(coinage));
  const described = (item: HoardItem) => linked(inWords(item), item.uuid);
  return {
    bare,
    empty: holdsNothing(hoard),
    total: money(hoard.value, coinage),
    weight: t("Treasure.Pounds", { weight: formatCount(Math.ceil(weightOf(hoard))) }),
    lots: hoard.lots.map(({ kind, value, items }) => {
      const shown = value === null ? t("Treasure.Unpriced") : money(value, coinage);
      // One thing, or plain gold, would say its value twice.
      const isPlain = items.length === 1 && items.every((item) => item.quantity === 1 || inWords(item) === shown);
      return {
        label: kindLabel(kind),
        value: shown,
        items: items.map(described),
        coins: listInWords(items.filter(({ coin }) => coin).map(inWords)),
        goods: items.filter(({ coin }) => !coin).map(described),
        worth: value !== null && !isPlain && t("Treasure.LotWorth", { value: shown }),
      };
    }),
    magic: hoard.magic.map((item) =>
      players
        ? { name: looksOf(item) }
        : { name: linked(timesInWords(item.name, item.quantity), item.uuid), notes: notesOn(item, hoard) },
    ),
    dice: players ? "" : [...diceInWords(hoard.rolls), t("Treasure.SeedIs", { seed: hoard.seed })].join("; "),
  };
}

/** Other modules may add kinds, and rarities, of their own. */
function wordsOr(key: string, untranslated: string): string {
  return hasText(`Treasure.${key}`) ? t(`Treasure.${key}`) : untranslated;
}

function kindLabel(kind: string): string {
  return wordsOr(`Kind.${kind}`, kind);
}

export function purposeLabel(purpose: string): string {
  return wordsOr(`Purpose.${purpose}`, purpose);
}

/** All that players learn of a magic item before it is identified. */
export function looksOf({ looks, quantity }: MagicItem): string {
  return timesInWords(looks ?? t("Treasure.Unidentified"), quantity);
}

function notesOn(item: MagicItem, { coinage, lots }: Hoard): string {
  const { effect, looks, rarity, level, price, valueCap, among, standIn } = item;
  const value = price && money(price, coinage);
  const notes = [
    effect?.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&."),
    level === undefined ? rarity && `${wordsOr(`Rarity.${rarity}`, rarity)}.` : t("Treasure.ItemLevel", { level }),
    value && t(item.quantity > 1 ? "Treasure.WorthEach" : "Treasure.Worth", { value }),
    valueCap !== undefined &&
      t(value ? "Treasure.WithinCap" : "Treasure.ValueCap", { value: money(valueCap, coinage) }),
    standIn && t("Treasure.StandIn"),
    among && lots.some(({ kind }) => kind === among) && t("Treasure.Among", { kind: kindLabel(among).toLowerCase() }),
    looks && t("Treasure.Looks", { looks }),
  ];
  return notes.filter(Boolean).join(" ");
}

export function diceInWords(rolls: DieRoll[]): string[] {
  const faces = new Map<string, string>();
  for (const { sides, result, purpose } of rolls) {
    const die = `${purposeLabel(purpose)} (d${sides}):`;
    faces.set(die, `${faces.get(die) ?? die} ${result}`);
  }
  return [...faces.values()];
}
