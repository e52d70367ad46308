// The real items that magic results are drawn from. Only indexes are read: a document is loaded when it is given.
import { catalogueOf, type IndexedItem } from "../../../systems/magic/catalogue-of.js";
import { makingFor } from "../../../systems/magic/makers.js";
import type { CatalogueItem } from "../../../treasure/magic/catalogue.js";
import { catalogueOptions } from "../../records/loot/catalogue-options.js";
import { editionInUse } from "../edition.js";
import { entriesOf } from "../pack-index.js";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const isOwn = ({ metadata }: Pack) => metadata.packageType === "system";

/** The game system's own first. */
export function itemPacks(): Pack[] {
  const packs = game.packs.filter(({ documentName }) => documentName === "Item");
  return [...packs.filter(isOwn), ...packs.filter((pack) => !isOwn(pack))];
}

export async function indexedItems(packs: Pack[]): Promise<IndexedItem[]> {
  const fields = makingFor(game.system.id).fields.map((path) => `system.${path}`);
  const indexes = await Promise.all(packs.map((pack) => entriesOf(pack, fields)));
  return indexes.flatMap((entries, at) =>
    entries.map((entry) => ({ name: "", type: "", uuid: "", ...entry, pack: packs[at]?.collection })),
  );
}

let known: { state: string; catalogue: CatalogueItem[] } | undefined;

/** From the system's own Item compendia and those that the GM has ticked. */
export async function loadCatalogue(): Promise<CatalogueItem[]> {
  const { packs: ticked } = catalogueOptions.read();
  const items = await indexedItems(itemPacks().filter((pack) => isOwn(pack) || ticked.includes(pack.collection)));
  const edition = editionInUse();
  // Foundry keeps its indexes up to date, and comparing them costs much less than reading them again.
  const state = JSON.stringify([edition, items]);
  if (known?.state !== state) known = { state, catalogue: catalogueOf(game.system.id, items, edition) };
  return known.catalogue;
}
