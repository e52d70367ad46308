/* global kill */
import { describe, expect, test } from "vitest";
import { VERSIONS } from "./harness/index.js";
import {
  actorNamed,
  failing,
  fell,
  openAmbush,
  press,
  readFlag,
  SCENE,
  stashes,
  stored,
  WINDOW,
  wealth,
} from "./support/loot.js";
import { deskOf } from "./support/stocking.js";

/** Stocks the sample dungeon, and picks the most crowded room that is `wanted`. */
async function stock(world, wanted) {
  const scene = () => stored(world).scenes.find(({ name }) => name !== SCENE);
  const desk = deskOf(world);
  await desk.stock();
  if (await desk.control("onward").count()) await desk.close();
  const { id } = readFlag(scene(), "keys")[0]
    .rooms.filter(wanted)
    .sort((a, b) => b.tokens.length - a.tokens.length)[0];
  const room = () => readFlag(scene(), "keys")[0].rooms.find((other) => other.id === id);
  const slay = (placed) =>
    world.run(async (placed) => {
      for (const { id } of placed) await kill(canvas.scene.tokens.get(id));
    }, placed);
  return { room, slay };
}

describe.each(VERSIONS)("v%i", (version) => {
  test("stocked monsters roll nothing, and the last of them clears the room and offers its hoard", async () => {
    const world = await openAmbush({ version });
    const { room, slay } = await stock(world, ({ tokens, treasure }) => tokens.length > 0 && treasure?.value > 0);
    await slay(room().tokens.slice(1));
    expect(room().cleared).toBe(false);
    // Marking the room fails at first, and is made good when the next foe falls.
    expect(await failing(world, 2, () => slay(room().tokens.slice(0, 1)))).toBe(true);
    await fell(world, "Orc");
    expect(room().cleared).toBe(true);
    const { left, encounter } = stashes(world).find(({ encounter }) => encounter.rooms.length > 0);
    expect(left.rolls).toEqual([]);

    await press(world, "Room's treasure…", ".chat-log");
    await press(world, "Give", WINDOW);
    expect(wealth(actorNamed(world, "Brannoc"))).toBe(encounter.rooms[0].hoard.value);
    expect(stashes(world).map(({ id }) => id)).toContain(room().stashId);
  });

  test("a cleared room's cache is offered to the players without the room's name", async () => {
    const world = await openAmbush({ version, system: "swade" });
    const { room, slay } = await stock(world, ({ tokens, cache }) => tokens.length > 0 && cache);
    await slay(room().tokens);
    await press(world, "Room's treasure…");
    const { content } = stored(world).messages.find(({ whisper }) => whisper.length === 0);
    expect(content).toContain(`The cache in room ${room().number}`);
    expect(content.toLowerCase()).not.toContain(room().name.toLowerCase());
  });
});
