import { checklist, defineOptions } from "../options.js";

/** The game system's own are always used. */
const otherItemPacks = () =>
  game.packs.filter(({ documentName, metadata }) => documentName === "Item" && metadata.packageType !== "system");

export const catalogueOptions = defineOptions("catalogue", {
  packs: {
    ...checklist([]),
    type: "checklist" as const,
    get choices() {
      return otherItemPacks().map(({ collection }) => collection);
    },
    labelOf: (collection: string) => game.packs.get(collection)?.title ?? collection,
  },
});
