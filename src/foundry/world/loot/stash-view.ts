import { countByName } from "../../../loot/fallen.js";
import { isGoods, linesIn } from "../../../loot/portions.js";
import { type Gift, handOutsIn, type Stash, unfinishedGifts } from "../../../loot/stash.js";
import { goldWorth } from "../../../money/coinage.js";
import { formatCount } from "../../../money/format.js";
import { sumOf } from "../../../sum.js";
import { countItem, holdsNothing } from "../../../treasure/describe.js";
import { mergeHoards } from "../../../treasure/edit.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { listInWords, t } from "../../common/i18n.js";
import { currentSystem } from "../monsters/current-system.js";
import { money, timesInWords } from "../treasure/amounts.js";
import { quotedCoin } from "../treasure/house-rules.js";

const MOST_NAMED = 3;

/** What the card and the window both say of a stash. */
export function stashView(stash: Stash, left: Hoard) {
  const { title, gifts, unfinished } = stash;
  const inXp = (value: number) =>
    formatCount(Math.floor(value / (quotedCoin(left.coinage) ?? goldWorth(left.coinage))));
  const found = left.value + sumOf(gifts, ({ actor, hoard }) => (actor ? hoard.value : 0));
  const words = found === left.value ? "Loot.Xp" : left.value > 0 ? "Loot.XpLeft" : "Loot.XpFound";
  const xp = t(words, { left: inXp(left.value), found: inXp(found) });
  return {
    title,
    empty: holdsNothing(left),
    xp: currentSystem().treasureForXp && found > 0 && xp,
    history: handOutsIn(stash).map(giftsInWords),
    lastHandOut: (unfinishedGifts(stash)[0] ?? gifts.at(-1))?.handOut,
    unfinished: unfinished && t(`Loot.Unfinished.${unfinished.arrived ? unfinished.state : "working"}`),
  };
}

function giftsInWords(gifts: Gift[]): string {
  const hoard = mergeHoards(gifts.map((gift) => gift.hoard));
  const lines = linesIn(hoard);
  const goods = lines.map(({ thing }) => thing).filter(isGoods);
  const few = lines.length <= MOST_NAMED || hoard.value === 0;
  // Magic is always named, since the sheet may show only how it looks.
  const magic = hoard.magic.map(
    ({ name, quantity, looks }) => timesInWords(name, quantity) + (looks ? ` (${looks})` : ""),
  );
  const worth = t("Loot.Worth", { value: money(hoard.value, hoard.coinage) });
  const things = listInWords([...(few ? goods.map(countItem) : [worth]), ...magic]);
  const names = listInWords(countByName(gifts).map(([name, count]) => timesInWords(name, count)));
  return t(!gifts[0]?.actor ? "Loot.Discarded" : gifts.length > 1 ? "Loot.Shared" : "Loot.Gave", { things, names });
}
