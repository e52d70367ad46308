import type { Table } from "../table.js";
import { CONTENT_TABLES } from "./content.js";
import { DEPTH_TABLES } from "./depth.js";
import { MONSTER_LEVEL_TABLES } from "./monster-levels.js";
import { PRECIOUS_TABLES } from "./precious.js";
import { ROOM_FAMILIES } from "./rooms.js";
import { SHARE_TABLES } from "./shares.js";
import { TRAIT_TABLE } from "./traits.js";
import { TYPE_TABLES } from "./types.js";
import { WANDERING_TABLES } from "./wandering.js";
import { XP_BUDGET_TABLES } from "./xp.js";

/** In the order that the compendia list them. */
export const TABLES: Table[] = [
  ...SHARE_TABLES,
  ...XP_BUDGET_TABLES,
  ...DEPTH_TABLES,
  ...TYPE_TABLES,
  ...PRECIOUS_TABLES,
  ...ROOM_FAMILIES.flat(),
  ...MONSTER_LEVEL_TABLES,
  ...CONTENT_TABLES,
  TRAIT_TABLE,
  ...WANDERING_TABLES,
];
