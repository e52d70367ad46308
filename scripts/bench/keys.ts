// Bytes, which are the same on any machine, from the commands running on the sandbox's server.
import { sumOf } from "../../src/sum.js";
import { type Figure, fromTests } from "./measure.js";

const RESTOCKED = 5;

const LEVELS = [{ count: 30 }, { count: 300 }, { count: 300, told: {} }, { count: 2000 }];

export async function benchKeys(): Promise<Figure[]> {
  const { openWorld } = await fromTests("commands/harness/index");
  const { clear, keyOf, restock, stock } = await fromTests("commands/support/keys");
  const figures: Figure[] = [];
  for (const { count, told } of LEVELS) {
    const world = await openWorld({ samples: false });
    const key = await stock(world, { scene: "None", count, told, source: "bestiary" });
    const stored = () => JSON.stringify(keyOf(world).journal).length;
    const tick = await world.bytesDuring(() => clear(world, key, key.rooms.slice(-1)));
    const rounds = [];
    for (let round = 0; round < 10; round++) {
      await clear(world, key, key.rooms.slice(-RESTOCKED));
      rounds.push({ written: await world.bytesDuring(() => restock(world, key)), stored: stored() });
    }
    await world.close();

    const rooms = `${count} rooms${told ? " with a story" : ""}`;
    const kB = (bytes = 0) => `${(bytes / 1000).toFixed(1)} kB`;
    const [third, tenth] = [rounds[2], rounds[9]];
    const written = sumOf(rounds, (round) => round.written);
    figures.push(
      { name: `kB written by ticking Cleared, of ${rooms}`, ratio: tick / 1000, target: 5 },
      {
        name:
          `a key of ${rooms} after ten restocks of ${RESTOCKED} (${kB(tenth?.stored)}; ${kB(written)} written in all) ` +
          `against after three (${kB(third?.stored)})`,
        ratio: (tenth?.stored ?? 0) / (third?.stored ?? 0),
        target: 1.25,
      },
    );
  }
  return figures;
}
