// Who built the place and what went wrong: all that is settled before any room is looked at.
import type { LevelRules } from "../stocking/plan.js";
import { scaleEffect } from "../stocking/checks.js";
import type { Tables } from "../tables/slots.js";
import type { Book } from "./book.js";
import { type Dealer, pileOf } from "./dealer.js";
import type { FloorPlan } from "./floor-plan.js";
import type { Story } from "./plan.js";
import type { RowOf } from "./theme.js";
import { NAMED } from "./vocabulary.js";
import { type Marks, marksOf, phrase, sentence } from "./wording.js";

/** What every step of telling a level works from. */
export interface Telling {
  book: Book;
  dealer: Dealer;
  plan: FloorPlan;
  rules: LevelRules;
  tables: Partial<Tables>;
  /** The marks that mean the same all over the level. */
  marks: Marks;
  /** The GM's name for something if there is one, and otherwise ours. */
  name(key: string, ours: string): string;
}

export interface Setting {
  marks: Marks;
  history: string;
  fate: Pick<RowOf<"fates">, "id" | "ways" | "factions" | "traces" | "rumours">;
  relic?: RowOf<"relics">;
}

/** A level under one of the same theme keeps its names and its fate. Under another theme, only the dungeon's name. */
export function drawSetting(
  { book, dealer, rules, name }: Pick<Telling, "book" | "dealer" | "rules" | "name">,
  above: Story[],
): Setting {
  const random = dealer.random("setting");
  const alike = above.filter(({ theme }) => theme === book.id);
  const inherited: Story["names"] = {
    ...alike.at(-1)?.names,
    ...(above.at(-1) && { dungeon: above.at(-1)?.names.dungeon }),
  };
  const marks = damageAndDepth(rules);
  for (const role of NAMED) {
    const drawn = phrase(random.pick(book.names(role)), {}, random);
    marks[role] = name(role, inherited[role] ?? drawn);
  }

  const rolled = random.pick(book.fates);
  const fate = book.fates.find(({ id }) => id === alike.at(-1)?.memory.fate) ?? rolled;
  const isFirst = alike.length === 0;
  const relic = isFirst ? fate.relic : dealer.any(book.pile("relics"), "relic");
  marks.relic = relic && name("relic", phrase(relic.name, marks, random));

  const told = isFirst
    ? [dealer.any(pileOf(book.origins), "origin"), fate.history]
    : [fate.below[alike.length - 1] ?? fate.below.at(-1)];
  // The fate's own relic lies on the first level, and lower down <relic> is another.
  const stillTrue = (row: object) => isFirst || !marksOf(row).includes("relic");
  return {
    marks,
    history: told.map((text = "") => sentence(text, marks, random)).join(" "),
    fate: {
      id: fate.id,
      ways: fate.ways ?? book.ways,
      factions: isFirst ? fate.factions : undefined,
      traces: fate.traces.filter(stillTrue),
      rumours: fate.rumours.filter(stillTrue),
    },
    relic,
  };
}

export function damageAndDepth(rules: LevelRules): Marks {
  return { damage: scaleEffect("<damage>", rules), depth: scaleEffect("<depth>", rules) };
}
