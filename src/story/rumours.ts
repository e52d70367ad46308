// What is said of the level in the nearest village.
import { type Pile, pileOf } from "./dealer.js";
import { farMarks, siteFinder } from "./ends.js";
import type { Story } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Site } from "./site.js";
import type { RowOf } from "./theme.js";
import { canSay, sentence } from "./wording.js";

type Row = RowOf<"rumours">;

/** Eight, for a d8: of the fate or of a room, and true or false. */
const RUMOURS = [
  ["fate", true],
  ["room", true],
  ["room", false],
  ["room", true],
  ["fate", false],
  ["room", true],
  ["fate", true],
  ["room", true],
] as const;

export function rollRumours({ book, dealer, marks }: Telling, sites: Site[], ofFate: Row[]): Story["rumours"] {
  const find = siteFinder(sites);
  const spokenOf = new Set<Site | undefined>();
  const told = RUMOURS.flatMap(([about, truth], i) => {
    const hand = `rumour ${i}`;
    const siteFor = ({ needs }: Row) =>
      needs
        ? dealer.favourite(
            find(needs).filter((site) => !spokenOf.has(site)),
            hand,
          )
        : undefined;
    const marksFor = (row: Row, site = siteFor(row)) => ({ ...marks, ...(site && farMarks(site, row.needs)) });
    const isSound = (row: Row) => row.true === truth && (!row.needs || !!siteFor(row)) && canSay(row, marksFor(row));
    const deal = (pile: Pile<Row>, ofRoom?: boolean) =>
      dealer.unused(pile, hand, (row) => (ofRoom ?? !!row.needs) === !!row.needs && isSound(row));

    const general = book.pile("rumours");
    const row =
      (about === "fate" ? dealer.fresh(pileOf(ofFate), hand, isSound) : undefined) ??
      deal(general, about === "room") ??
      deal(general);
    if (!row) return [];
    const site = siteFor(row);
    const text = sentence(row.text, marksFor(row, site), dealer.random(hand));
    spokenOf.add(site);
    return { text, true: truth, room: site?.id };
  });
  return dealer.random("rumours").shuffle(told);
}
