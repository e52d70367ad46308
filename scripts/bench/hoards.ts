import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import type { HoardRequest } from "../../src/engine.js";
import { builtEngine, type Figure, medianTimes } from "./measure.js";

const { forecast, rollHoard } = builtEngine;

const FRAME_MS = 1000 / 60;

const orcs = (count: number): HoardRequest => ({ method: "shares", monsters: [{ code: "HKORWZ", hd: 1, count }] });

export function benchHoards(): Figure[] {
  const times = medianTimes({
    dice: () => new DiceRoll("20d6").total,
    band: () => rollHoard(orcs(20)),
    horde: () => rollHoard(orcs(200)),
    forecast: () => forecast(orcs(20)),
  });
  return [
    {
      name: "An itemised 20-orc hoard, against rpg-dice-roller's bare 20d6",
      ratio: times.band / times.dice,
      target: 3,
    },
    { name: "A 200-orc hoard, against a 20-orc one", ratio: times.horde / times.band, target: 10 },
    { name: "A 20-orc forecast, against one frame at 60 Hz", ratio: times.forecast / FRAME_MS, target: 1 },
  ];
}
