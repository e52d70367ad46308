import { beforeAll, expect, test } from "vitest";
import { openProbe } from "./probe.js";

let world, secondTab, player;

beforeAll(async () => {
  world = await openProbe();
  secondTab = await world.join("Gamemaster");
  player = await world.join("Player");
});

const inEveryTab = (script) => Promise.all([world, secondTab, player].map((tab) => tab.run(script)));

test("pre hooks run only where a write starts, and their options reach every tab", async () => {
  await inEveryTab(() => {
    window.heard = [];
    Hooks.on("preUpdateActor", (actor, _changes, options) => void (options.was = actor.system.hp.value));
    Hooks.on("updateActor", (_actor, changes, { was }, userId) =>
      window.heard.push([changes.system, was, game.users.get(userId).name]),
    );
  });
  await player.run(() => void game.user.character.update({ "system.hp": { value: 2, max: 11 } }));
  expect(await inEveryTab(() => window.heard)).toEqual(Array(3).fill([[{ hp: { value: 2 } }, 11, "Player"]]));
});

test("settling waits for what the module imports and fetches", async () => {
  await world.page.route(/later\.js|module\.json/, (route) => setTimeout(() => route.continue(), 200));
  await world.run(() => void Hooks.callAll("probe.load"));
  expect(await world.page.evaluate(() => window.loaded.id)).toBe("probe");
});

test("racing writes leave every tab with the same world", async () => {
  await Promise.all(
    [world, secondTab].map((tab, at) =>
      tab.run((mark) => [1, 2, 3].forEach((count) => canvas.scene.setFlag("probe", "last", `${mark}${count}`)), at),
    ),
  );
  const last = world.writes.at(-1).data[0].flags.probe.last;
  expect(await inEveryTab(() => canvas.scene.getFlag("probe", "last"))).toEqual([last, last, last]);
});

test("a socket message reaches every other tab with its sender", async () => {
  await inEveryTab(() => {
    window.heard = [];
    game.socket.on("module.probe", (data, sender) => window.heard.push([data, game.users.get(sender).name]));
  });
  await world.run(() => game.socket.emit("module.probe", "hello"));
  expect(await inEveryTab(() => window.heard)).toEqual([[], [["hello", "Gamemaster"]], [["hello", "Gamemaster"]]]);
});

test("the nth write fails and changes nothing", async () => {
  world.failWrite(2);
  await world.run(() =>
    Promise.allSettled(["A", "B", "C"].map((name) => JournalEntry.create({ name }))).then(() => {}),
  );
  await player.reload();
  expect(await inEveryTab(() => game.journal.map(({ name }) => name))).toEqual(Array(3).fill(["A", "C"]));
});

test("a player sees neither whispers nor the GM's journals", async () => {
  await world.run(() => void ChatMessage.create({ content: "Secret", whisper: [game.user.id] }));
  expect(await inEveryTab(() => document.querySelectorAll(".chat-message, #journal [data-entry-id]").length)).toEqual([
    3, 3, 0,
  ]);
});

test("the active GM is a full GM while any of their tabs is open, and then an assistant", async () => {
  const activeGM = () => player.run(() => game.users.activeGM?.name ?? null);
  const assistant = await world.join("Assistant");
  await world.disconnect();
  expect(await activeGM()).toBe("Gamemaster");
  await secondTab.disconnect({ crash: true });
  expect(await activeGM()).toBe("Assistant");
  await assistant.disconnect();
  expect(await activeGM()).toBeNull();
});
