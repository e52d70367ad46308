import { LIMITS } from "../../../input.js";
import { type Names, traitNames } from "../../../treasure/devices/lists.js";
import { hasPace } from "../../../treasure/pace/index.js";
import { METHOD_NAMES } from "../../../treasure/roll-hoard.js";
import { XP_TABLE_NAMES } from "../../../treasure/xp-tables.js";
import { checklist, choice, defineOptions, number, toggle } from "../../records/options.js";
import { currentSystem } from "../monsters/current-system.js";

/** Ratings run far higher than the Hit Dice that the magic chain was written for. */
const RATED_MAGIC_CAP = 10;

const isSwade = () => game.system.id === "swade";
export const deviceNames = (): Names => (isSwade() ? "swade" : "classic");

export const gameHasPace = () => hasPace(game.system.id);

function usualForFallen() {
  const method = currentSystem().methods.fallen;
  return method === "luck" ? "tally" : method;
}

export const treasureOptions = defineOptions(
  "treasure",
  {
    window: choice(METHOD_NAMES, () => currentSystem().methods.window),
    stocking: choice(METHOD_NAMES, () => currentSystem().methods.stocking),
    fallen: choice(["shares", "xp", "type", "tally"], usualForFallen),
    pace: choice(["game", "method"], () => (gameHasPace() ? "game" : "method")),
    coinage: choice(["system", "standard", "original", "lotfp"], "system"),
    multiplier: number(1, 0.01, 100, 0.01),
  },
  { pace: "method" },
);

export const sharesOptions = defineOptions("shares", {
  shareValue: number(100, 1, 10_000),
  precious: choice(["rolled", "flat"], "rolled"),
  magic: toggle(true),
  magicCap: number(() => (currentSystem().rated ? RATED_MAGIC_CAP : LIMITS.hd), 0, LIMITS.hd),
  expendables: toggle(true),
});

export const xpOptions = defineOptions(
  "xp",
  {
    budget: number(4, 0.1, 100, 0.1),
    standard: choice(["gold", "silver"], "gold"),
    xpTable: choice(XP_TABLE_NAMES, () => currentSystem().xpTable),
    ownXp: toggle(false),
    goods: toggle(true),
    pockets: toggle(true),
    animalTreasure: choice(["one", "spread"], "one"),
    magic: toggle(true),
    magicWorth: choice(["precious", "hoard"], "precious"),
  },
  { goods: false },
);

export const depthOptions = defineOptions("depth", { table: choice(["uniform", "classic"], "uniform") });

export const typeOptions = defineOptions("type", { smallLairs: toggle(false) });

export const deviceOptions = defineOptions("devices", {
  oneIn: number(() => (isSwade() ? 6 : 0), 0, 100),
  edgePercent: number(0, 0, 100),
  batteryPoints: number(5, 1, 100),
  missingTraits: {
    ...checklist([]),
    // The game system is not known until start-up.
    get choices() {
      return traitNames(deviceNames());
    },
  },
});
