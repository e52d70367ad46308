// A hoard suits its owner: a beast's victims are remains, and goods lean to who kept them.
import * as v from "valibot";
import { habitsOf } from "../monsters/describe.js";
import { NATURES } from "../monsters/monster.js";
import { remembered } from "../remembered.js";
import { oddsOf } from "../tables/draw.js";
import type { Row } from "../tables/rows.js";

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

const peoplesOf = remembered((name) => PEOPLES.flatMap(([people, named]) => (named.test(name) ? people : [])));

const LEANING = 6;

/** An owner with no name and no nature is nobody. */
export function ownerOf({ name, nature, treasureThemes }: Owner = {}, abandoned?: boolean): Owner | undefined {
  if (!name && !nature && !abandoned) return undefined;
  return {
    ...(name && { name }),
    nature: nature ?? (name ? habitsOf(name).nature : "folk"),
    ...(treasureThemes && { treasureThemes }),
    ...(abandoned && { abandoned }),
  };
}

const suited = new WeakMap<Row[], Map<string, Row[]>>();

/** The rows that such an owner could have, at better odds for what it likes. */
export function suitedTo(rows: Row[], { name = "", nature = "folk", abandoned }: Owner = {}): Row[] {
  // What has been abandoned has lasted as only the goods of the dead do.
  const keeper = abandoned ? "undead" : nature;
  const words = name ? [nature, ...peoplesOf(name)] : [];
  const known = suited.get(rows) ?? new Map<string, Row[]>();
  const key = name ? `${keeper} ${words.join()}` : keeper;
  if (!known.has(key)) {
    const possible = rows.filter(({ suits }) => suits?.includes(keeper) ?? true);
    const leaning = (row: Row) =>
      row.keptBy?.some((word) => words.includes(word)) ? { ...row, odds: oddsOf(row) * LEANING } : row;
    suited.set(rows, known.set(key, (possible.some(oddsOf) ? possible : rows).map(leaning)));
  }
  return known.get(key) ?? rows;
}
