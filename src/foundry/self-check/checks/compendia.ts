import { textAt, valueAt } from "../../../systems/data.js";
import { MODULE_ID } from "../../common/identity.js";
import { trialMark } from "../../records/scratch.js";
import type { IndexedPack } from "../../world/pack-index.js";
import type { SelfChecks } from "../check.js";

const ownPacks = () => game.packs.filter(({ metadata }) => metadata.packageName === MODULE_ID);

const indexOf = async (pack: IndexedPack, field: string) => (await pack.getIndex({ fields: [field] })).contents;

export const COMPENDIUM_CHECKS: SelfChecks = {
  async Packs() {
    const loaded = await Promise.all(
      ownPacks().map(async (pack) => [(await pack.getDocuments()).length, pack.index.size]),
    );
    return loaded.length > 0 && loaded.every(([documents, listed]) => documents && documents === listed);
  },

  async Index() {
    const pack = game.packs.find(({ documentName, index }) => documentName === "Actor" && index.size > 0);
    if (!pack) return undefined;
    const [entry] = await indexOf(pack, "prototypeToken.width");
    const isAddressed = valueAt(entry, "uuid") === pack.getUuid(textAt(entry, "_id"));
    return isAddressed && valueAt(entry, "prototypeToken.width") !== undefined;
  },

  /** No actor need have our flags yet, so our macros carry one. */
  async IndexFlags() {
    const entries = (await Promise.all(ownPacks().map((pack) => indexOf(pack, `flags.${MODULE_ID}`)))).flat();
    return entries.length > 0 ? entries.some(trialMark.isOn) : undefined;
  },
};
