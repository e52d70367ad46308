import { MODULE_ID } from "../../common/identity.js";
import type { Checks } from "../check.js";

/** Foundry indexes any dotted path, where the types allow only top-level fields. */
interface IndexedPack {
  getIndex(options: object): Promise<{ contents: object[] }>;
}

const ownPacks = () => game.packs.filter(({ metadata }) => metadata.packageName === MODULE_ID);

const indexOf = (pack: IndexedPack, ...fields: string[]) => pack.getIndex({ fields });

export const COMPENDIUM_CHECKS: Checks = {
  async Packs() {
    const loaded = await Promise.all(
      ownPacks().map(async (pack) => [(await pack.getDocuments()).length, pack.index.size]),
    );
    return loaded.length > 0 && loaded.every(([documents, listed]) => documents && documents === listed);
  },

  async Index() {
    const pack = game.packs.find(({ documentName, index }) => documentName === "Actor" && index.size > 0);
    if (!pack) return undefined;
    const [entry = {}] = (await indexOf(pack, "prototypeToken.width", "flags")).contents;
    const read = (path: string) => foundry.utils.getProperty(entry, path);
    return read("prototypeToken.width") !== undefined && read("flags") !== undefined;
  },
};
