import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { VERSIONS } from "../browser/harness/index.js";
import { openProbe } from "./probe.js";

const place = (type, data) => `canvas.scene.createEmbeddedDocuments("${type}", [${JSON.stringify(data)}])`;
const part = (
  name,
) => `new (class extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.api.ApplicationV2) {
  static PARTS = { only: { template: "modules/probe/templates/${name}.hbs" } } })().render({ force: true })`;

const ALWAYS = [
  ['no field "content"', 'JournalEntry.create({ name: "A", content: "B" })'],
  ['no field "text.html"', 'JournalEntry.create({ name: "A", pages: [{ name: "B", text: { html: "" } }] })'],
  ['no field "hidden"', place("Note", { hidden: true })],
  ['no field "data"', 'game.actors.getName("Orc").update({ "data.hp": 1 })'],
  ["blank", 'Folder.create({ name: " ", type: "Actor" })'],
  ["16-character", 'JournalEntry.create({ _id: "short", name: "A" }, { keepId: true })'],
  ["ascending", 'RollTable.create({ name: "A", results: [{ range: [2, 1] }] })'],
  ["iconSize", place("Note", { iconSize: 20 })],
  ["no Item type", 'Item.create({ name: "A", type: "loot" })'],
  ["must be an object", "canvas.scene.update({ flags: { probe: 1 } })"],
  ["dotted keys", 'canvas.scene.update({ flags: {}, "flags.probe.a": 1 })'],
  ["not currently active", 'canvas.scene.getFlag("item-piles", "data")'],
  ["locked", 'game.packs.get("ose.items").getDocuments().then(([item]) => item.update({ name: "B" }))'],
  ["no translation", 'game.i18n.localize("PROBE.Missing")'],
  ["needs a value", 'game.i18n.format("PROBE.Hello", {})'],
  ['helper "add"', part("unknown-helper")],
  ["single HTML element", part("two-roots")],
  ["not a registered", 'game.settings.get("probe", "missing")'],
  ["during init", 'game.keybindings.register("probe", "late", { name: "Late" })'],
  ["never fires", 'Hooks.on("renderChatMessage", () => {})'],
  ["namespace", 'renderTemplate("any.hbs")'],
  ["nothing is delivered", 'game.socket.emit("module.other", {})'],
];

const BY_VERSION = {
  13: [
    ["messageMode", 'ChatMessage.create({ content: "A" }, { messageMode: "gm" })'],
    ['no chat mode "gmroll"', 'ChatMessage.create({ content: "A" }, { rollMode: "gmroll" })'],
    ['no field "levels"', place("Note", { levels: [] })],
    ['no field "level"', place("Token", { level: "defaultLevel0000" })],
    ["takes no data", 'game.i18n.localize("PROBE.Hello", { name: "A" })'],
  ],
  14: [
    ["rollMode", 'ChatMessage.create({ content: "A" }, { rollMode: "gmroll" })'],
    ["use _del", 'canvas.scene.update({ "flags.probe.-=a": null })'],
    ["does not have", place("Token", { level: "noSuchLevel00000" })],
    ["zero-length", place("Region", { name: "A", shapes: [{ type: "polygon", points: [0, 0, 0, 0, 9, 0, 9, 9] }] })],
    ["levels and regions", "canvas.scene.background"],
  ],
};

async function expectViolation(tab, words, script) {
  const writes = await tab.world.writesDuring(() => tab.run(`(async () => ${script})().catch(() => "caught")`));
  expect(tab.world.takeProblems().join()).toContain(words);
  expect(writes).toEqual([]);
}

describe.each(VERSIONS)("v%i reports, even when the error is caught", (version) => {
  let world;
  beforeAll(async () => {
    world = await openProbe({ version });
  });
  afterAll(() => world.close());

  test.each([...ALWAYS, ...BY_VERSION[version]])("%s", (words, script) => expectViolation(world, words, script));

  test("a write that a player may not make", async () => {
    const player = await world.join("Player");
    for (const script of [
      'game.actors.getName("Isolde").update({ name: "A" })',
      'JournalEntry.create({ name: "A" })',
      'canvas.scene.setFlag("probe", "a", 1)',
      '(game.settings.register("probe", "a", { scope: "world" }), game.settings.set("probe", "a", 1))',
    ]) {
      await expectViolation(player, "lacks permission", script);
    }
    expect(await player.run(async () => (await game.user.character.update({ name: "Bran" })).name)).toBe("Bran");
  });

  test("an error in a hook, and a rejection that nobody handles", async () => {
    await world.run(() => {
      Hooks.once("probe", () => JSON.parse("{"));
      Hooks.callAll("probe");
      void Promise.reject(new Error("unheard"));
    });
    expect(() => world.check()).toThrow(/JSON[^]*unheard/);
  });
});
