import * as v from "valibot";
import { LIMITS, numberIn } from "../input.js";
import { codeSchema } from "../treasure/letters.js";

export const NATURES = ["folk", "beast", "undead", "mindless", "monster", "dragon"] as const;
const HABITATS = ["water", "outdoors", "tame", "unique"] as const;
export const STYLES = ["incidental", "raider", "hoarder", "none"] as const;

export interface Monster {
  name: string;
  /** What its treasure and level go by: Hit Dice, or a rating where that stands in for them. */
  hd: number;
  /** The challenge rating or level that `hd` stands for. */
  rating?: number;
  code?: string;
  xp?: number;
  /** How many appear in a dungeon, as dice. "0" is never. */
  number?: string;
  lairNumber?: string;
  /** A real Actor. */
  uuid?: string;
  /** Grid squares a side. */
  size?: number;
  nature?: (typeof NATURES)[number];
  /** Where it belongs, if not in a dry dungeon. What is "unique" belongs to its own story. */
  habitat?: (typeof HABITATS)[number];
  /** How its hoard is split under the XP method. With "none" it keeps no treasure. */
  style?: (typeof STYLES)[number];
  /** Savage Worlds combat value. */
  cv?: number;
  /** In Savage Worlds, a Wild Card and no Extra. */
  wildCard?: boolean;
  /** Its creature types, with commas between. */
  type?: string;
  /** Its B/X treasure type, as the `type` method takes it. */
  treasureType?: string;
  /** What dnd5e says that it collects, such as `arcana`. With none it keeps no treasure. */
  treasureThemes?: string[];
}

export const MOST_CV = 100_000;

export const monsterSchema = v.object({
  name: v.string(),
  hd: numberIn(0, LIMITS.hd),
  rating: v.optional(v.number()),
  code: v.optional(codeSchema),
  xp: v.optional(numberIn(0, 1e9)),
  number: v.optional(v.string()),
  lairNumber: v.optional(v.string()),
  uuid: v.optional(v.string()),
  size: v.optional(numberIn(0, 100)),
  nature: v.optional(v.picklist(NATURES)),
  habitat: v.optional(v.picklist(HABITATS)),
  style: v.optional(v.picklist(STYLES)),
  cv: v.optional(numberIn(0, MOST_CV)),
  wildCard: v.optional(v.boolean()),
  type: v.optional(v.string()),
  treasureType: v.optional(v.string()),
  treasureThemes: v.optional(v.array(v.string())),
}) satisfies v.GenericSchema<Monster>;
