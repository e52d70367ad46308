// The loot commands, running on the sandbox's server. Bytes are the same on any machine.
import { builtEngine, cpuTimeOf, type Figure, fromTests } from "./measure.js";

const SMALL_WRITE = 5;
const [ITEMS, SPELLS] = [5000, 1000];

const inKilobytes = (name: string, bytes: number): Figure => ({
  name: `kB written by ${name}`,
  ratio: bytes / 1000,
  target: SMALL_WRITE,
});

export async function benchLoot(): Promise<Figure[]> {
  return [...(await benchFallenFoes()), ...(await benchGiving()), ...(await benchCatalogue())];
}

async function benchFallenFoes(): Promise<Figure[]> {
  const { addTokens, fell, openAmbush } = await fromTests("commands/support/loot");
  const figures = [];
  for (const [system, where, words] of [
    ["ose", "card", "on the card"],
    ["ose", "body", "on the bodies"],
    ["swade", "card", "on the tally"],
  ]) {
    // Each orc has a share of mixed coin, which makes three items.
    const world = await openAmbush({ system, options: { loot: { where } } });
    await addTokens(world, "Orc", 97);
    await fell(world, "Orc", 0, 99);
    // The card has to follow the fight down the log.
    await world.run(`async () => void (await ChatMessage.create({ content: "A hit!" }))`);
    figures.push(
      inKilobytes(
        `the hundredth fallen foe, with loot ${words}`,
        await world.bytesDuring(() => fell(world, "Orc", 99)),
      ),
    );
    await world.close();
  }
  return figures;
}

async function benchGiving(): Promise<Figure[]> {
  const { enter, give, keysOf, openAmbush } = await fromTests("commands/support/loot");
  const hoard = builtEngine.rollHoard(
    { method: "shares", monsters: [{ code: "BDEHKT", hd: 10, count: 1000 }] },
    { seed: "bench" },
  );
  const world = await openAmbush();
  const entering = await world.bytesDuring(() => enter(world, hoard));
  const keys = await keysOf(world);
  const giveOne = (key: string) => world.bytesDuring(() => give(world, "Brannoc", { counts: { [key]: 1 } }));
  const gives = [await giveOne(keys[hoard.lots[0]?.items[0]?.name ?? ""] ?? keys.gp)];
  while (gives.length < 100) gives.push(await giveOne(keys.gp));
  await world.close();
  const stored = `${(entering / 1000).toFixed(1)} kB, once, as its window opens`;
  return [inKilobytes(`the largest of 100 Gives from a 10,000-dice hoard (stored in ${stored})`, Math.max(...gives))];
}

async function benchCatalogue(): Promise<Figure[]> {
  const { openWorld } = await fromTests("commands/harness/index");
  const { BLANK, FIREBALL, FLAME_TONGUE, LONGSWORD } = await fromTests("support/dnd5e-items");
  const wand = { type: "equipment", system: { rarity: "rare", type: { value: "wand" }, price: { value: 4000 } } };
  const timed = async (count: number) => {
    const numbered = Array.from({ length: count }, (_, at) => ({
      ...(at < (count * SPELLS) / ITEMS ? FIREBALL : wand),
      _id: `item${at}`.padEnd(16, "x"),
      name: `Item ${at}`,
    }));
    const documents = [BLANK, FLAME_TONGUE, LONGSWORD, ...numbered];
    const world = await openWorld({
      system: "dnd5e",
      packs: [{ id: "dnd5e.many", label: "Many", type: "Item", documents }],
    });
    const times = [];
    for (let round = 0; round < 2; round++) times.push(await cpuTimeOf(() => world.run(LOAD_FROM_INDEXES)));
    await world.close();
    return times;
  };
  const [small = 0] = await timed(ITEMS / 10);
  const [large = 0, again = 0] = await timed(ITEMS);
  const times = `${Math.round(large)} ms of CPU; ${Math.round(again)} ms when read again`;
  return [
    {
      name: `The catalogue of 5,000 items from indexes alone (${times}), against 500`,
      ratio: large / small,
      target: 12,
    },
  ];
}

/** Runs in the tab, where loading any document would fail. */
const LOAD_FROM_INDEXES = `async () => {
  for (const pack of game.packs) Object.assign(pack, { getDocument: null, getDocuments: null });
  await (await sandbox.source("foundry/world/loot/catalogue")).loadCatalogue();
}`;
