import type { Chance } from "../../../dice/roller.js";
import { loadCatalogue } from "../loot/catalogue.js";
import { loadTables } from "../tables/own-tables.js";

/** What this world's rolls draw from: the GM's own tables, and the game's real magic items. */
export async function loadChance(): Promise<Pick<Chance, "tables" | "items">> {
  return { tables: await loadTables(), items: await loadCatalogue() };
}
