import { beforeAll, expect, test } from "vitest";
import { openProbe } from "./probe.js";

let world;

beforeAll(async () => {
  world = await openProbe();
});

test("a form submits typed values, and keeps focus and scroll when redrawn", async () => {
  await world.run(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { only: { template: "modules/probe/templates/form.hbs", scrollable: [".list"] } };
      static DEFAULT_OPTIONS = {
        id: "probe",
        tag: "form",
        window: { title: "PROBE.Farewell" },
        form: {
          submitOnChange: true,
          handler(_event, _form, { object }) {
            window.submitted = object;
            return this.render();
          },
        },
      };
      _prepareContext = async () => ({ name: "<b>" });
    }
    const { element } = await new Probe().render({ force: true });
    element.querySelector(".list").scrollTop = 50;
  });
  await world.page.click("#probe [name=lair]");
  const state = await world.run(() => [
    window.submitted,
    document.activeElement.name,
    document.querySelector("#probe .list").scrollTop,
  ]);
  expect(state).toEqual([{ "hoard.count": 3, lair: false }, "lair", 50]);
  expect(await world.page.innerText("#probe")).toMatch(/Farewell[^]*Hello, <b>/);
  await world.page.keyboard.press("Escape");
});

test("a dialog answers with its button, or null when dismissed", async () => {
  const ask = () =>
    world.page.evaluate(() => foundry.applications.api.DialogV2.confirm({ window: { title: "Sure?" } }));
  expect((await Promise.all([ask(), world.page.click("dialog [data-action=yes]")]))[0]).toBe(true);
  await world.settle();
  expect((await Promise.all([ask(), world.page.click("dialog [data-action=close]")]))[0]).toBeNull();
});

test("chat enriches links, rolls and custom patterns, even when spelled with entities", async () => {
  await world.scriptDice([4]);
  await world.run(async () => {
    const enricher = () => document.createElement("span");
    CONFIG.TextEditor.enrichers.push({
      id: "probe",
      pattern: /@Probe/g,
      enricher,
      onRender: (element) => (element.textContent = "drawn"),
    });
    await ChatMessage.create({ content: `&#91;[1d6]] @UUID[${game.actors.getName("Ogre").uuid}] @Probe` });
  });
  expect(await world.page.textContent(".message-content")).toBe("4 Ogre drawn");
});

test.each(["dark", "light"])("axe finds nothing serious in the sandbox's own %s page", async (theme) => {
  await world.setTheme(theme);
  await world.viewScene("Roadside Ambush");
  await world.page.getByRole("button", { name: "White Dragon" }).dblclick();
  expect(await world.axe()).toEqual([]);
  expect(await world.page.innerText("#toolbar")).toContain("this is not Foundry");
  await world.page.keyboard.press("Escape");
});
