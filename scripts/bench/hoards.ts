import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import type { HoardRequest } from "../../src/engine.js";
import { CATEGORY_NAMES } from "../../src/treasure/magic/categories.js";
import { builtEngine, type Figure, medianTimes } from "./measure.js";

const { forecast, rollHoard } = builtEngine;

const FRAME_MS = 1000 / 60;

const orcs = (count: number): HoardRequest => ({ method: "shares", monsters: [{ code: "HKORWZ", hd: 1, count }] });

const CATALOGUE = Array.from({ length: 5000 }, (_, at) => ({
  name: `Item ${at}`,
  uuid: `Item.${at}`,
  category: CATEGORY_NAMES[at % CATEGORY_NAMES.length] ?? "ring",
  rarity: ["common", "uncommon", "rare"][at % 3],
}));

const WITH_MAGIC: HoardRequest = { ...orcs(20), system: "dnd5e", partyLevel: 4, pace: "game", earned: 4800 };

export function benchHoards(): Figure[] {
  const times = medianTimes({
    dice: () => new DiceRoll("20d6").total,
    band: () => rollHoard(orcs(20)),
    horde: () => rollHoard(orcs(200)),
    real: () => rollHoard(WITH_MAGIC, { items: CATALOGUE }),
    forecast: () => forecast(orcs(20)),
  });
  return [
    {
      name: "An itemised 20-orc hoard, against rpg-dice-roller's bare 20d6",
      ratio: times.band / times.dice,
      target: 3,
    },
    { name: "A 200-orc hoard, against a 20-orc one", ratio: times.horde / times.band, target: 10 },
    { name: "A hoard with two of 5,000 real items, against one frame", ratio: times.real / FRAME_MS, target: 1 },
    { name: "A 20-orc forecast, against one frame at 60 Hz", ratio: times.forecast / FRAME_MS, target: 1 },
  ];
}
