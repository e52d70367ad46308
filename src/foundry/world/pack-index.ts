/** Foundry indexes any dotted path, where the types allow only top-level fields. */
export interface IndexedPack {
  /** What Foundry, the game system and other modules have every index hold. */
  indexFields: Set<string>;
  getIndex(options: object): Promise<{ contents: object[] }>;
}

/** A compendium's entries with these fields, and their names before any translation. It loads no document. */
export async function entriesOf(pack: IndexedPack, fields: string[]): Promise<object[]> {
  const wanted = [...fields, "flags.babele.originalName"];
  // The server throws when it is asked for a field and then for a part of it.
  const all = [...pack.indexFields, ...wanted];
  const outermost = wanted.filter((path) => !all.some((outer) => path.startsWith(`${outer}.`)));
  return (await pack.getIndex({ fields: outermost })).contents;
}
