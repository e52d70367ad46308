// A hoard suits its owner: the young are its own, a beast's victims are remains, and goods lean to who kept them.
import * as v from "valibot";
import type { Random } from "../dice/random.js";
import { waysOf } from "../monsters/describe.js";
import { NATURES } from "../monsters/monster.js";
import { identify, spokenName } from "../monsters/names.js";
import { pluralOf } from "../monsters/words.js";
import { roundDown } from "../money/rounding.js";
import { sumOf } from "../sum.js";
import { oddsOf } from "../tables/draw.js";
import type { Row } from "../tables/rows.js";
import type { HoardItem } from "./hoard.js";

export const ownerFields = {
  name: v.optional(v.string()),
  /** Follows from the name when absent. */
  nature: v.optional(v.picklist(NATURES)),
  /** What a dnd5e sheet says it keeps, such as `arcana`. */
  treasureThemes: v.optional(v.array(v.string())),
};

/** `abandoned` is for what earlier tenants left: nothing in it is alive. */
export const ownerSchema = v.object({ ...ownerFields, abandoned: v.optional(v.boolean()) });

export type Owner = v.InferOutput<typeof ownerSchema>;

/** What a row's `keptBy` can name, besides a nature. */
const PEOPLES = Object.entries({
  dwarf: /dwar[fv]|duergar|gnome/i,
  elf: /\bel[fv]|drow|pixie|sprite|dryad|satyr|fey/i,
  orc: /\borcs?\b|goblin|kobold|gnoll|bugbear|ogre|troll|troglodyte|lizard ?(m[ae]n|folk)/i,
  bandit: /bandit|brigand|pirate|buccaneer|thie[fv]|spy|thug|merchant|trader|assassin/i,
  priest: /priest|acolyte|cleric|cult|shaman|druid|mumm/i,
  mage: /mage|wizard|sorcer|witch|warlock|necromancer|lich|medium|hag\b/i,
});

const LEANING = 6;

/** Gold pieces, at most. */
const SKIN_PER_HD = 100;

/** An owner with no name and no nature is nobody. */
export function ownerOf({ name, nature, treasureThemes }: Owner = {}, abandoned?: boolean): Owner | undefined {
  if (!name && !nature && !abandoned) return undefined;
  return {
    ...(name && { name }),
    nature: nature ?? (name ? waysOf(name).nature : "folk"),
    ...(treasureThemes && { treasureThemes }),
    ...(abandoned && { abandoned }),
  };
}

const suited = new WeakMap<Row[], Map<string, Row[]>>();

/** The rows that such an owner could have, at better odds for what it likes. */
export function suitedTo(rows: Row[], { name = "", nature = "folk", abandoned }: Owner = {}): Row[] {
  // What has been abandoned has lasted as only the goods of the dead do.
  const keeper = abandoned ? "undead" : nature;
  const words = [...(name ? [nature] : []), ...PEOPLES.flatMap(([people, named]) => (named.test(name) ? people : []))];
  const known = suited.get(rows) ?? new Map<string, Row[]>();
  const key = `${keeper} ${words.join()}`;
  if (!known.has(key)) {
    const possible = rows.filter(({ suits }) => suits?.includes(keeper) ?? true);
    const leaning = (row: Row) =>
      row.keptBy?.some((word) => words.includes(word)) ? { ...row, odds: oddsOf(row) * LEANING } : row;
    suited.set(rows, known.set(key, (possible.some(oddsOf) ? possible : rows).map(leaning)));
  }
  return known.get(key) ?? rows;
}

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
  const kind = /\b(the|of)\b/.test(spoken) ? (identify(name)?.name.toLowerCase() ?? spoken) : spoken;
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
