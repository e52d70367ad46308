import type { Monster } from "../../../monsters/monster.js";
import { countOf } from "../../../monsters/names.js";
import { listInWords, t } from "../../common/i18n.js";
import { type Facts, factsOf } from "../monsters/facts.js";

/** One monster: an actor, a token, or a token's document. */
export type ActorOrToken = Actor.Implementation | TokenDocument.Implementation | Token.Implementation;

/** A row of the treasure window. One that is typed by hand has no actor. */
export interface ListedMonster {
  key: string;
  count: number;
  /** The first of them. Its facts are read afresh each time, because the GM may change them meanwhile. */
  actor?: Actor.Implementation;
}

export type MonsterCount = Monster & { count: number };

/** More kinds than this make too long a title. */
const MOST_NAMED = 3;

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.tokens?.controlled.map(({ document }) => document) ?? [];
}

export function factsIn({ actor }: Pick<ListedMonster, "actor">): Facts | undefined {
  return (actor && factsOf(actor)) ?? undefined;
}

/** The same for like monsters, though each unlinked token's actor has a UUID of its own. */
export function likenessOf(listed: Pick<ListedMonster, "actor">): string | undefined {
  const facts = factsIn(listed);
  return facts && JSON.stringify({ ...facts, uuid: undefined });
}

/** Like monsters share a row, and characters are left out. */
export function listMonsters(sources: ActorOrToken[], listed: ListedMonster[] = []): ListedMonster[] {
  const rows = new Map(listed.map((row) => [likenessOf(row) ?? row.key, row]));
  const added: ListedMonster[] = [];
  for (const source of sources) {
    const actor = (source instanceof Actor ? source : source?.actor) ?? undefined;
    const likeness = likenessOf({ actor });
    if (!likeness) continue;
    const row = rows.get(likeness) ?? { key: foundry.utils.randomID(), count: 0, actor };
    if (!rows.has(likeness)) added.push(row);
    rows.set(likeness, row);
    row.count++;
  }
  return [...listed, ...added];
}

const byStrength = (foes: MonsterCount[]) => foes.toSorted((a, b) => b.hd - a.hd);

export function strongestOf(foes: MonsterCount[]): MonsterCount | undefined {
  return byStrength(foes)[0];
}

export function foesInWords(foes: MonsterCount[]): string {
  const named = byStrength(foes).flatMap(({ name, count }) => (name ? countOf(name, count) : []));
  return listInWords(named.length > MOST_NAMED ? [...named.slice(0, MOST_NAMED - 1), t("Treasure.Others")] : named);
}
