import { goldWorth } from "../../../money/coinage.js";
import { formatCount } from "../../../money/format.js";
import { countOf } from "../../../monsters/names.js";
import { summarise } from "../../../stocking/summary.js";
import { money } from "../treasure/hoard-view.js";
import { type KeyContext, roomLink } from "./key-context.js";

export function summaryView(context: KeyContext) {
  const summary = summarise(context);
  const worth = (value: number) => value > 0 && money(value, summary.coinage);
  const gold = goldWorth(summary.coinage);
  const smallChange = summary.perCharacter > 10 * gold ? summary.perCharacter % gold : 0;
  const dangerous = new Set(summary.dangerous);
  return {
    ...summary,
    rooms: context.rooms.length,
    partySize: context.rules.partySize,
    kinds: summary.kinds.map(({ name, count }) => countOf(name, count)).join(", "),
    treasure: worth(summary.treasure),
    perCharacter: worth(summary.perCharacter - smallChange),
    unplaced: worth(summary.unplaced),
    xp: summary.xp > 0 && !context.rules.rank && formatCount(summary.xp),
    ratio: summary.ratio?.toFixed(1),
    dangerous: context.rooms.filter(({ id }) => dangerous.has(id)).map((room) => roomLink(room, context)),
  };
}
