import { goldWorth } from "../../../money/coinage.js";
import { formatCount } from "../../../money/format.js";
import { countOf } from "../../../monsters/names.js";
import { summarise } from "../../../stocking/summary.js";
import { t } from "../../common/i18n.js";
import { money, percent, roughly } from "../treasure/hoard-view.js";
import { type KeyContext, roomLink } from "./key-context.js";

export function summaryView(context: KeyContext) {
  const summary = summarise(context);
  const { coinage, expected, levelShare } = summary;
  const worth = (value: number) => value > 0 && money(value, coinage);
  const gold = goldWorth(coinage);
  const smallChange = summary.perCharacter > 10 * gold ? summary.perCharacter % gold : 0;
  const dangerous = new Set(summary.dangerous);
  return {
    ...summary,
    rooms: context.rooms.length,
    partySize: context.rules.partySize,
    kinds: summary.kinds.map(({ name, count }) => countOf(name, count)).join(", "),
    difficulties: summary.difficulties.map(({ name, count }) => `${count} ${name}`).join(", "),
    advance: !!levelShare && advanceInWords(levelShare),
    treasure: worth(summary.treasure),
    perCharacter: worth(summary.perCharacter - smallChange),
    expected: expected && { treasure: roughly(expected.treasure, coinage), magic: tenths(expected.magic) },
    unplaced: worth(summary.unplaced),
    xp: summary.xp > 0 && !context.rules.rank && formatCount(summary.xp),
    // Where the game says what to expect, that is the better measure.
    ratio: !expected && summary.ratio?.toFixed(1),
    dangerous: context.rooms.filter(({ id }) => dangerous.has(id)).map((room) => roomLink(room, context)),
  };
}

const tenths = (number: number) => number.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

function advanceInWords(share: number): string {
  if (share < 1) return t("Key.Summary.PartOfLevel", { share: percent(share) });
  return t("Key.Summary.Levels", { levels: share.toFixed(1) });
}
