// What a hoard holds of its owners' own kind: their young, and their skins.
import type { Random } from "../dice/random.js";
import { roundDown } from "../money/rounding.js";
import { creatureNamed, spokenName } from "../monsters/names.js";
import { pluralOf } from "../monsters/words.js";
import { sumOf } from "../sum.js";
import type { HoardItem } from "./hoard.js";
import { type Owner, ownerOf } from "./owner.js";

/** Gold pieces, at most. */
const SKIN_PER_HD = 100;

/** The first that matches an owner's name says what its young are called. The first three have fur. */
const BROODS: [RegExp, string[]][] = [
  [/owl ?bear|\bbear|\bwol[fv]|worg|warg|lion|tiger|panther|leopard|\bcat\b|hyena|fox|manticore|chimera|yeti/, ["cub"]],
  [/dog|hound|mastiff|jackal|\brat|\bbat|shrew|seal/, ["pup"]],
  [/weasel|ferret|badger|rabbit|wolverine/, ["kit"]],
  [/toad|frog|newt/, ["tadpole"]],
  [/horse|pony|mule|pegasus|unicorn/, ["foal"]],
  [/boar|pig/, ["piglet"]],
  [/beetle|\bant\b|\bbee\b|wasp|\bfly|locust|ankheg/, ["egg", "grub"]],
  [/bird|eagle|hawk|owl|raven|vulture|beak|\broc|griff|cockatrice|harpy/, ["egg", "chick"]],
  [
    /drag|drac|drake|wyvern|basilisk|hydra|lizard|gecko|snake|cobra|viper|python|rattler|croc|saur|turtle|spider|widow|scorpion|pede|crawler|worm|stirge|crab/,
    ["egg", "hatchling"],
  ],
];

function speciesOf(name: string): string {
  const spoken = spokenName(name)
    .toLowerCase()
    .replace(/^(swarm of|young|adult|ancient|elder) | (wyrmling|swarm|\d+)$/g, "");
  // "Grik the Flayed" has young of his kind, not of his name.
  const kind = /\b(the|of)\b/.test(spoken) ? (creatureNamed(name)?.name.toLowerCase() ?? spoken) : spoken;
  return /^swarm of /i.test(spokenName(name)) ? kind.replace(/s$/, "") : kind;
}

/** Undefined for folk and the unliving, whose young are whatever they have caught. */
export function ownYoung({ name, nature }: Owner = {}, random: Random): HoardItem | undefined {
  if (!name || !["beast", "monster", "dragon"].includes(nature ?? "")) return undefined;
  const species = speciesOf(name);
  const broods = BROODS.find(([kinds]) => kinds.test(species))?.[1];
  const young = broods ? `${species} ${random.pick(broods)}` : `young ${species}`;
  return { name: young, plural: pluralOf(young), quantity: 1, unitValue: null, weight: nature === "beast" ? 5 : 20 };
}

export type Carcasses = Owner & { hd: number; count: number };

/** A skin from each beast, as far as `value` goes. `gold` is what a price of 1 is worth. */
export function ownSkins(carcasses: Carcasses[], value: number, gold: number): HoardItem[] {
  const beasts = carcasses.filter((group) => group.name && ownerOf(group)?.nature === "beast");
  const each = value / sumOf(beasts, ({ count }) => count);
  return beasts.flatMap(({ name = "", hd, count }) => {
    const species = speciesOf(name);
    const isFurry = BROODS.slice(0, 3).some(([kinds]) => kinds.test(species));
    const skin = `${species} ${isFurry ? "pelt" : "skin"}`;
    const unitValue = roundDown(Math.min(each, hd * SKIN_PER_HD * gold));
    return unitValue > 0 ? { name: skin, plural: `${skin}s`, quantity: count, unitValue, weight: 3 * hd } : [];
  });
}
