// What a magic item seems to be, and so where among the loot it lies.
import type { Random } from "../../dice/random.js";
import { spell } from "../../tables/pattern.js";
import { BUILT_IN } from "../../tables/slots.js";
import type { Lot, MagicItem } from "../hoard.js";
import type { Kind } from "../letters.js";
import type { CatalogueItem } from "./catalogue.js";

/** Everyday things, with the lots that could hold one and a word for how it has aged. */
const THINGS: [nouns: string, lots: Kind[], aged: string][] = [
  [
    "ring|amulet|necklace|brooch|circlet|medallion|pendant|periapt|talisman|scarab|crown|bracelet",
    ["jewellery", "gems"],
    "{tarnished|plain|heavy|finely chased}",
  ],
  ["gem|pearl|stone|bead|orb|crystal|globe|ball|cube", ["gems", "art"], "{clouded|smooth|faintly warm}"],
  [
    "\\w*sword|\\w*bow|\\w*axe|\\w*hammer|\\w*club|blade|scimitar|rapier|dagger|mace|maul|flail|spear|javelin|" +
      "lance|pike|glaive|halberd|trident|morningstar|pick|sickle|whip|sling|dart|arrow|bolt|shield|helm|gauntlets|bracers",
    ["weaponry"],
    "{plain|well-kept|blackened|old-fashioned|finely made}",
  ],
  ["\\w*plate|\\w*mail|armou?r|leather|splint|hide", ["weaponry"], "{plain|well-kept|blackened} suit of"],
  [
    "cloak|cape|robe|mantle|carpet|boots|slippers|gloves|hat|belt|headband",
    ["textiles", "estate", "furs"],
    "{faded|patched|well-made|embroidered}",
  ],
  ["tome|manual|book|deck|map", ["documents"], "{dog-eared|clasped|water-stained}"],
  ["horn|pipes|drum|lute|harp|chime", ["instruments"], "{battered|carved|silver-mounted}"],
  ["bottle|flask|decanter|bowl|jug|spoon|censer|brazier", ["utensils", "elixirs"], "{dented|dusty|engraved}"],
  ["figurine|mirror|mask", ["art", "niceties"], "{chipped|exquisite|ugly}"],
  [
    "staff|rod|wand|rope|lantern|candle|bag|haversack|quiver|broom|chalk|horseshoes|goggles",
    ["hardware", "estate"],
    "{worn|plain|sturdy|old}",
  ],
];

const PATTERNS = THINGS.map(([nouns, lots, aged]) => ({
  noun: new RegExp(`\\b(?:${nouns})\\b(?!-)`, "i"),
  lots,
  aged,
}));

const BY_CATEGORY: Record<string, Kind[]> = {
  potion: ["elixirs", "ingredients", "niceties"],
  scroll: ["documents"],
  sword: ["weaponry"],
  weapon: ["weaponry"],
  armour: ["weaponry"],
};

/** The thing that a name speaks of first: a Ring of the Ram is a ring, and a Bag of Holding a bag. */
function thingIn(name: string) {
  const matches = PATTERNS.flatMap(({ noun, ...thing }) => {
    const match = noun.exec(name);
    return match ? { ...thing, word: match[0].toLowerCase(), at: match.index } : [];
  });
  return matches.sort((a, b) => a.at - b.at)[0];
}

export function looksOfReal({ name, category }: Pick<CatalogueItem, "name" | "category">, random: Random): string {
  const thing = category === "potion" || category === "scroll" ? undefined : thingIn(name);
  if (thing && !["ring", "wand"].includes(thing.word)) {
    return `${spell(thing.aged, random)} ${/[^s]s$/.test(thing.word) ? "pair of " : ""}${thing.word}`;
  }
  if (["weapon", "armour", "miscellaneous"].includes(category)) {
    return spell(`{curious|old|finely made} ${category === "miscellaneous" ? "object" : category}`, random);
  }
  const rows = BUILT_IN[`magic-${category}`].filter((row) => !row.name?.includes("Staff"));
  return spell(random.pick(rows).looks ?? "", random);
}

/** Notes the lot in which a magic item is found, if the hoard has one that could hold it. */
export function placedAmong(lots: readonly Lot[], item: MagicItem): MagicItem {
  const kinds = BY_CATEGORY[item.category ?? ""] ?? thingIn(`${item.name} ${item.looks}`)?.lots;
  const among = kinds?.find((kind) => lots.some((lot) => lot.kind === kind));
  return among ? { ...item, among } : item;
}
