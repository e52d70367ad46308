import type { OptionGroup } from "../../records/options.js";
import { lootOptions } from "../../world/loot/options.js";
import { monsterOptions } from "../../world/monsters/facts.js";
import { stockingOptions } from "../../world/stocking/options.js";
import {
  depthOptions,
  deviceOptions,
  sharesOptions,
  treasureOptions,
  xpOptions,
} from "../../world/treasure/options.js";
import { wanderingOptions } from "../../world/wandering/options.js";

/** In the order that the settings window shows them. */
export const OPTION_GROUPS: OptionGroup[] = [
  treasureOptions,
  sharesOptions,
  xpOptions,
  depthOptions,
  deviceOptions,
  monsterOptions,
  stockingOptions,
  wanderingOptions,
  lootOptions,
];
