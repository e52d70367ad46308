import type { OptionGroup } from "../../records/options.js";
import { catalogueOptions } from "../../records/loot/catalogue-options.js";
import { lootOptions } from "../../records/loot/options.js";
import { monsterOptions } from "../../records/monsters/options.js";
import { stockingOptions } from "../stocking/options.js";
import {
  depthOptions,
  deviceOptions,
  sharesOptions,
  treasureOptions,
  typeOptions,
  xpOptions,
} from "../treasure/options.js";
import { wanderingOptions } from "../wandering/options.js";

/** In the order that the settings window shows them. */
export const OPTION_GROUPS: OptionGroup[] = [
  treasureOptions,
  sharesOptions,
  xpOptions,
  depthOptions,
  typeOptions,
  deviceOptions,
  monsterOptions,
  stockingOptions,
  wanderingOptions,
  lootOptions,
  catalogueOptions,
];
