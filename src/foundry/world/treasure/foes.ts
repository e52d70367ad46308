import type { Monster } from "../../../monsters/monster.js";
import { countOf } from "../../../monsters/names.js";
import { listInWords, t } from "../../common/i18n.js";
import { type Facts, factsOf } from "../monsters/facts.js";

/** One monster: an actor, a token, or a token's document. */
export type Source = Actor.Implementation | TokenDocument.Implementation | Token.Implementation;

/** A row of the treasure window. One that is typed by hand has no facts. */
export interface Group {
  key: string;
  count: number;
  facts?: Facts;
}

export type Foe = Monster & { count: number };

/** More kinds than this make too long a title. */
const MOST_NAMED = 3;

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.tokens?.controlled.map(({ document }) => document) ?? [];
}

/** Like monsters share a group, and characters are left out. */
export function groupsOf(sources: Source[], groups: Group[] = []): Group[] {
  // Each unlinked token's actor has a UUID of its own.
  const likeness = (facts?: Facts) => JSON.stringify({ ...facts, uuid: undefined });
  for (const source of sources) {
    const actor = source instanceof Actor ? source : source?.actor;
    const facts = actor && factsOf(actor);
    if (!facts) continue;
    const like = groups.find((group) => likeness(group.facts) === likeness(facts));
    if (like) like.count++;
    else groups.push({ key: foundry.utils.randomID(), count: 1, facts });
  }
  return groups;
}

const byStrength = (foes: Foe[]) => foes.toSorted((a, b) => b.hd - a.hd);

export function strongestOf(foes: Foe[]): Foe | undefined {
  return byStrength(foes)[0];
}

export function foesInWords(foes: Foe[]): string {
  const named = byStrength(foes).flatMap(({ name, count }) => (name ? countOf(name, count) : []));
  return listInWords(named.length > MOST_NAMED ? [...named.slice(0, MOST_NAMED - 1), t("Treasure.Others")] : named);
}
