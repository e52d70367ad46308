// All the rows that one level draws on: its theme's, the GM's additions, and those that every theme shares.
import type { Random } from "../dice/random.js";
import { check, InputError, oneOf } from "../input.js";
import type { Pile } from "./dealer.js";
import { type ListName, type RowOf, type Theme } from "./theme.js";
import { BUILT_IN_THEMES, COMMON, COMMON_ID } from "./themes.js";
import { NAMED } from "./vocabulary.js";

export class Book {
  readonly id;
  readonly #parts;
  readonly #common;
  readonly #piles: { [Name in ListName]?: Pile<RowOf<Name>> } = {};

  /** A theme may come in several parts with one id: a built-in one's files, and then the GM's. */
  constructor(id: string, themes: Theme[] = []) {
    this.id = id;
    this.#parts = partsOf(id, themes);
    this.#common = partsOf(COMMON_ID, themes);
  }

  get caves(): [number, number] {
    return this.#parts.findLast(({ caves }) => caves)?.caves ?? [0, 1];
  }

  /** What most of its rooms are. */
  get fabric(): "built" | "cave" {
    return this.caves[0] + this.caves[1] > 1.2 ? "cave" : "built";
  }

  get qualities(): string[] {
    return this.#parts.flatMap(({ is }) => is?.split(" ") ?? []);
  }

  get likes(): string[] {
    return this.#parts.flatMap(({ likes }) => likes ?? []);
  }

  get ways(): Theme["ways"] {
    return this.#parts.findLast(({ ways }) => ways)?.ways;
  }

  get origins(): string[] {
    return this.#parts.flatMap(({ origins }) => origins ?? []);
  }

  get fates(): RowOf<"fates">[] {
    return this.#parts.flatMap(({ fates }) => fates ?? []);
  }

  names(role: (typeof NAMED)[number]): string[] {
    return this.#parts.flatMap(({ names }) => names?.[role] ?? []);
  }

  pile<Name extends ListName>(name: Name): Pile<RowOf<Name>> {
    const rowsOf = (parts: Theme[]) => parts.flatMap((part): RowOf<Name>[] => part[name] ?? []);
    const piles: { [Each in Name]?: Pile<RowOf<Each>> } = this.#piles;
    return (piles[name] ??= { own: rowsOf(this.#parts), common: rowsOf(this.#common) });
  }
}

function partsOf(id: string, themes: Theme[]): Theme[] {
  const theirs = themes.filter((theme) => theme.id === id);
  const replaced = id !== COMMON_ID && theirs.some(({ replaces }) => replaces);
  return [...(replaced ? [] : [...COMMON, ...BUILT_IN_THEMES].filter((theme) => theme.id === id)), ...theirs];
}

/** Every theme that can be chosen, the GM's among them. */
export function listThemes(themes: Theme[] = []): { id: string; name: string }[] {
  const ids = new Set([...BUILT_IN_THEMES, ...themes].map(({ id }) => id));
  ids.delete(COMMON_ID);
  return [...ids].map((id) => ({ id, name: partsOf(id, themes).findLast(({ name }) => name)?.name ?? id }));
}

/** Refuses a theme that is too little to tell a story from. */
export function checkWhole(themes: Theme[] = []): void {
  for (const [index, { id }] of themes.entries()) {
    const book = new Book(id, themes);
    const lists = { origins: book.origins, fates: book.fates };
    const names = NAMED.map((role) => [`names.${role}`, book.names(role)] as const);
    const [missing] = [...names, ...Object.entries(lists)].find(([, rows]) => rows.length === 0) ?? [];
    if (missing && id !== COMMON_ID) throw new InputError(`themes.${index}.${missing}`, "takes at least one entry");
  }
}

/** `caveShare` is unknown where there is no map. */
export function chooseBook(
  { theme, themes }: { theme?: string; themes?: Theme[] },
  caveShare: number | undefined,
  random: Random,
): Book {
  const ids = listThemes(themes).map(({ id }) => id);
  if (theme) return new Book(check(oneOf(ids), theme, "theme"), themes);
  const books = ids.map((id) => new Book(id, themes));
  const suited = books.filter(({ caves: [least, most] }) => least <= (caveShare ?? least) && (caveShare ?? 0) <= most);
  return random.pick(suited.length > 0 ? suited : books);
}
