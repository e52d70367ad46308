import { expect, test } from "vitest";
import { openWorld, VERSIONS } from "./harness/index.js";
import { closeWindow, press, WINDOW as HAND_OUT } from "./support/loot.js";
import { openTreasure, textsOf } from "./support/treasure.js";

const cardsOf = (tab) => textsOf(tab.page.locator(".chat-message .message-content"));
const choice = (tab, dice) => tab.page.locator(`.hoardwright-offer button[value="${dice}"]`);
const choose = (tab, dice) =>
  choice(tab, dice)
    .click()
    .then(() => tab.world.settle());
const rollsIn = (world) => world.run(() => game.messages.contents.flatMap(({ rolls }) => rolls.map((r) => r.formula)));
const tallyIn = (world) => world.run(() => JSON.parse(game.settings.get("hoardwright", "tally").json).tally);
const withTally = (tally) => ({
  "hoardwright.tally": { version: 1, json: JSON.stringify({ tally, counted: [], caches: [] }) },
});

async function offer(options, fields = {}) {
  const world = await openWorld({ system: "swade", ...options });
  const player = await world.join("Player");
  const window = await openTreasure(world);
  await window.set({ device: "never", ...fields });
  await window.press("offer");
  await window.close();
  expect(await world.notifications()).toEqual(["The cache is on offer in the chat."]);
  return { world, player, window };
}

test.each(VERSIONS)(
  "in v%i a player sees the odds and chooses, and the GM's client rolls in the open",
  async (version) => {
    const { world, player } = await offer({ version }, { rank: "seasoned", device: "always" });
    expect(await textsOf(choice(player, 3))).toEqual(["3d8 67% $150"]);
    expect(await player.axe(".hoardwright-offer")).toEqual([]);
    await world.scriptDice([4, 7, 2]);
    const writes = await world.writesDuring(() => choose(player, 3));
    expect(writes.every(({ userId }) => userId.startsWith("uGamemaster"))).toBe(true);
    const sent = world.server.emits.filter(({ userId }) => userId.startsWith("uPlayer"));
    expect(sent.flatMap(({ payload }) => payload.input ?? [])).toEqual([{ card: expect.any(String), diceCount: 3 }]);

    const [closed, found, ...more] = await cardsOf(player);
    expect([closed, more]).toEqual(["A cache This cache has been opened.", []]);
    expect(found).toContain("Player chose 3 dice: 4, 7, 2. $130");
    expect(found).not.toContain("Device");
    expect(await textsOf(player.page.locator(".dice-roll"))).toEqual(["3d8 = 13"]);
    expect((await cardsOf(world)).at(-1)).toMatch(/\$130.*Device: .*Hand out/);
  },
);

test("with no GM connected the player is told, and the cache waits", async () => {
  const { world, player } = await offer({});
  await world.disconnect();
  expect(await world.writesDuring(() => choose(player, 2))).toEqual([]);
  expect(await player.notifications("warning")).toEqual([expect.stringContaining("GM")]);
  const gm = await world.join();
  await choose(player, 2);
  expect(await rollsIn(gm)).toEqual(["2d6"]);
});

test("a player's bad number is refused beside the field", async () => {
  const { world, player } = await offer({});
  const input = player.page.locator(".hoardwright-offer input");
  const writes = await world.writesDuring(async () => {
    for (const typed of ["", "0", "2.5", "101", "lots"]) {
      await input.fill(typed);
      await input.press("Enter");
      expect(await textsOf(player.page.locator(".hoardwright-error"))).toEqual(["Type a whole number from 1 to 100."]);
    }
  });
  expect(writes).toEqual([]);

  await input.fill(" 20 ");
  expect(await textsOf(player.page.locator(".hoardwright-odds"))).toEqual(["20d6: a 3% chance of about $800."]);
  await input.press("Enter");
  await world.settle();
  expect(await rollsIn(world)).toEqual(["20d6"]);
});

test("the tally is shown, edited, and paid out once", async () => {
  const world = await openWorld({ system: "swade", settings: withTally(70) });
  const other = await openTreasure(await world.join("Second GM"));
  const window = await openTreasure(world);
  expect(await window.note("offer")).toContain("The tally stands at 70.");
  await window.roll({ method: "tally", device: "never", points: "1,200" });
  expect([await window.total(), await tallyIn(world)]).toEqual(["$1,200", 1200]);
  expect(await other.note("offer")).toContain("1,200");

  await window.save("chat");
  expect(await window.field("points").inputValue()).toBe("0");

  await other.roll({ method: "tally", points: 50 });
  await window.save("table");
  expect(await tallyIn(world)).toBe(50);
});

test("a tally hoard that is handed out takes the tally only when something is given", async () => {
  const world = await openWorld({ system: "swade", settings: withTally(700) });
  const window = await openTreasure(world);
  await window.roll({ method: "tally", device: "never" });
  await window.press("handOut");
  await closeWindow(world);
  await window.press("rerollAll");
  expect([await window.total(), await tallyIn(world)]).toEqual(["$700", 700]);
  await window.press("handOut");
  await press(world, "Give", HAND_OUT);
  expect(await tallyIn(world)).toBe(0);
});

test("a damaged tally gets a message, is left alone, and leaves the other methods in reach", async () => {
  const world = await openWorld({ system: "swade", settings: { "hoardwright.tally": { version: 1, json: "{" } } });
  const window = await openTreasure(world);
  await window.roll({ method: "tally" });
  expect(await window.errors()).toEqual([expect.stringContaining("is damaged")]);
  await window.roll({ method: "device" });
  expect([(await window.lines()).length, world.writes]).toEqual([1, []]);
});
