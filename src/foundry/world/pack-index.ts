/** Foundry indexes any dotted path, where the types allow only top-level fields. */
export interface IndexedPack {
  getIndex(options: object): Promise<{ contents: object[] }>;
}

/** A compendium's entries with these fields, and their names before any translation. It loads no document. */
export async function entriesOf(pack: IndexedPack, fields: string[]): Promise<object[]> {
  return (await pack.getIndex({ fields: [...fields, "flags.babele.originalName"] })).contents;
}
