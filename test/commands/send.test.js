import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";

const survey = (count) => ({
  levelId: null,
  from: "count",
  detail: 0.5,
  count,
  unticked: [],
  edits: {},
  placements: [],
});

async function orderFor(world, count) {
  const basedOn = await world.call("foundry/records/stocking/survey", "surveyHash");
  return { sceneId: world.stored.scenes[0]._id, survey: survey(count), basedOn };
}

const storedCount = (world) => JSON.parse(world.stored.scenes[0].flags.hoardwright.surveys.json)[0].count;

test.each(["Second GM", "Gamemaster"])(
  "of two changes sent at once, with %s, the second sees the first",
  async (user) => {
    const world = await openWorld();
    const other = await world.join(user);
    const orders = [await orderFor(world, 5), await orderFor(world, 6)];
    const results = await Promise.all([world.send("saveSurvey", orders[0]), other.send("saveSurvey", orders[1])]);
    expect(results.filter((result) => result === null)).toHaveLength(1);
    expect(storedCount(world)).toBe(results[0] === null ? 6 : 5);
  },
);

test("a refusal reaches its sender, and nothing is written", async () => {
  const world = await openWorld();
  const [player, gm] = [await world.join("Player"), await world.join("Second GM")];
  await expect(player.send("saveSurvey", await orderFor(world, 5))).rejects.toThrow("Only a GM");
  await expect(gm.send("saveSurvey", await orderFor(world, 0))).rejects.toThrow("could not be read");
  await expect(gm.send("constructor", {})).rejects.toThrow("could not be read");
  expect(world.writes).toEqual([]);
});

test("with no GM connected, a player is told", async () => {
  const world = await openWorld({ user: "Player" });
  await expect(world.send("saveSurvey", {})).rejects.toThrow("No GM is connected");
});

test("when the tab in charge has crashed, another of that GM's tabs executes", async () => {
  const world = await openWorld();
  const inCharge = await world.join("Gamemaster");
  const sender = await world.join("Assistant");
  await inCharge.disconnect({ crash: true });
  await sender.send("saveSurvey", await orderFor(world, 7));
  expect(storedCount(world)).toBe(7);
});

test("when the executing tab crashes part-way, the sender is told to look", async () => {
  const world = await openWorld();
  const sender = await world.join("Assistant");
  const order = await orderFor(world, 7);
  world.crashAtWrite(1);
  await expect(sender.send("saveSurvey", order)).rejects.toThrow("stopped answering");
});
