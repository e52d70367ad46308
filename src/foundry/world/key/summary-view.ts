import { goldWorth } from "../../../money/coinage.js";
import { formatCount } from "../../../money/format.js";
import { countOf } from "../../../monsters/names.js";
import { partyLevelOf } from "../../../stocking/budget.js";
import { SHORTFALLS } from "../../../stocking/plan.js";
import { summarise } from "../../../stocking/summary.js";
import { t } from "../../common/i18n.js";
import { money, percent, roughly } from "../treasure/amounts.js";
import { type KeyContext, roomLink } from "./key-context.js";

export function summaryView(context: KeyContext) {
  const summary = summarise(context);
  const { coinage, expected, levelShare } = summary;
  const partyLevel = partyLevelOf(context.rules);
  const worth = (value: number) => value > 0 && money(value, coinage);
  const gold = goldWorth(coinage);
  const smallChange = summary.perCharacter > 10 * gold ? summary.perCharacter % gold : 0;
  const linksTo = (ids: string[]) =>
    context.rooms.filter(({ id }) => ids.includes(id)).map((room) => roomLink(room, context));
  const shortfalls = SHORTFALLS.map((kind) => ({
    label: t(`Key.Summary.Instead.${kind}`),
    rooms: linksTo(summary.instead.flatMap(({ id, instead }) => (instead === kind ? id : []))),
  }));
  return {
    ...summary,
    rooms: context.rooms.length,
    partySize: context.rules.partySize,
    partyLevel,
    kinds: summary.kinds.map(({ name, count }) => countOf(name, count)).join(", "),
    difficulties: summary.difficulties.map(({ name, count }) => `${count} ${name}`).join(", "),
    advance: !!levelShare && advanceInWords(levelShare, partyLevel),
    treasure: worth(summary.treasure),
    perCharacter: worth(summary.perCharacter - smallChange),
    expected: summary.xp > 0 &&
      expected && { treasure: roughly(expected.treasure, coinage), magic: tenths(expected.magic) },
    unplaced: worth(summary.unplaced),
    xp: summary.xp > 0 && !context.rules.rank && formatCount(summary.xp),
    // Where the game says what to expect, that is the better measure.
    ratio: !expected && summary.ratio?.toFixed(1),
    warnings: [{ label: t("Key.Summary.Dangerous"), rooms: linksTo(summary.dangerous) }, ...shortfalls].filter(
      ({ rooms }) => rooms.length > 0,
    ),
  };
}

const tenths = (number: number) => number.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

function advanceInWords(share: number, level: number): string {
  // A share that would round to 1 reads better as a percentage.
  if (share < 1.05) return t("Key.Summary.PartOfLevel", { share: percent(share), level });
  return t("Key.Summary.Levels", { levels: tenths(share), level });
}
