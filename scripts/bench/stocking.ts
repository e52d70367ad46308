import { BESTIARY } from "../../src/monsters/bestiary.js";
import { builtEngine, type Figure, medianTimes } from "./measure.js";

const { readMonster, stockLevel } = builtEngine;

const roomsOf = (length: number) => Array.from({ length }, (_, i) => ({ id: `room${i}` }));

/** About the longest wait that feels instant. */
const INSTANT_MS = 50;

export function benchStocking(): Figure[] {
  return [...byMethod(), toBudget()];
}

/** The built-in monsters over and over, as a shelf of compendia would give them. */
function toBudget(): Figure {
  const monsters = Array.from({ length: 3000 }, (_, i) => {
    const { name, hd } = BESTIARY[i % BESTIARY.length] ?? { name: "", hd: 1 };
    const actor = { name: `${name} ${i}`, type: "npc", system: { details: { cr: hd } } };
    return { name: actor.name, ...readMonster("dnd5e", actor), hd };
  });
  const request = {
    rooms: roomsOf(200),
    monsters,
    system: "dnd5e",
    level: 5,
    table: "thirds",
    method: "shares",
  } as const;
  const { matched, budget } = medianTimes({
    matched: () => stockLevel({ ...request, choice: "matched" }, { seed: "bench" }),
    budget: () => stockLevel({ ...request, choice: "budget" }, { seed: "bench" }),
  });
  return {
    name: "Building 200 rooms' fights from 3,000 monsters, against matching",
    ratio: budget / matched,
    target: 3,
  };
}

function byMethod(): Figure[] {
  return (["shares", "xp"] as const).flatMap((method) => {
    const planning = (length: number) => {
      const rooms = roomsOf(length);
      return () => stockLevel({ rooms, level: 3, table: "thirds", method }, { seed: "bench" });
    };
    const { small, large } = medianTimes({ small: planning(200), large: planning(2000) });
    return [
      { name: `Stocking 200 rooms (${method}), against ${INSTANT_MS} ms`, ratio: small / INSTANT_MS, target: 1 },
      { name: `Stocking 2,000 rooms (${method}), against 200`, ratio: large / small, target: 12 },
    ];
  });
}
