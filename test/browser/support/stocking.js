import { keysIn } from "../../commands/support/keys.js";
import { openWorld } from "../harness/index.js";

export const WINDOW = "#hoardwright-stocking";

/** The stocking window of one tab, worked by mouse. */
export function deskOf(tab) {
  const { page, world } = tab;
  const control = (name) => page.locator(`${WINDOW} [name="${name}"]`).first();
  const then = (action) => action.then(() => world.settle());
  const desk = {
    control,
    open: () => then(page.click('[data-tool="hoardwright-stocking"]')),
    close: () => then(page.click(`${WINDOW} [data-action=close]`)),
    press: (name) => then(control(name).click()),
    type: (name, text) => then(control(name).fill(String(text))),
    choose: (name, value) => then(control(name).selectOption(value)),
    answer: (action) => then(page.click(`dialog [data-action=${action}]`)),
    problem: (name) => page.textContent(`${WINDOW} [data-problem="${name}"]`),
    roomIds: () => page.$$eval(`${WINDOW} [data-room-id]`, (paths) => paths.map(({ dataset }) => dataset.roomId)),
    /** The preview's text, by room id. */
    key: async () =>
      Object.fromEntries(
        await page.$$eval(`${WINDOW} .hoardwright-lines > li`, (rows) =>
          rows.map((row) => [row.dataset.areaId, row.textContent.replace(/\s+/g, " ").trim()]),
        ),
      ),
    /** Where a point of the scene is on the screen. */
    pointAt: (x, y) =>
      page.$eval(
        `${WINDOW} .hoardwright-plan`,
        (plan, point) => {
          const { x, y } = DOMPoint.fromPoint(point).matrixTransform(plan.getScreenCTM());
          return [x, y];
        },
        { x, y },
      ),
    clickPlan: async (x, y) => then(page.mouse.click(...(await desk.pointAt(x, y)))),
    async preview(fields = {}) {
      await desk.open();
      await desk.press("step-setUp");
      for (const [name, value] of Object.entries({ seed: "salt", theme: "dice-only", ...fields })) {
        const type = await control(name).evaluate((element) => element.type);
        if (type === "checkbox") await then(control(name).setChecked(value));
        else await (type === "text" ? desk.type(name, value) : desk.choose(name, value));
      }
      await desk.press("onward");
    },
    async stock(fields) {
      await desk.preview(fields);
      await desk.press("onward");
      await tab.run(() => Promise.all(game.journal.map(({ sheet }) => sheet.close())).then(() => {}));
    },
  };
  return desk;
}

export async function openDesk(options) {
  const world = await openWorld(options);
  return { world, page: world.page, desk: deskOf(world) };
}

/** Every document that stocking could touch, as it is stored. */
export function snapshot(world) {
  return world.run(() => {
    const plain = (collection) => collection.map((one) => one.toObject()).sort((a, b) => (a._id < b._id ? -1 : 1));
    const onScenes = (name) => game.scenes.contents.flatMap((scene) => plain(scene[name]));
    const { folders, actors, tables, journal } = game;
    return {
      ...Object.fromEntries(
        Object.entries({ folders, actors, tables, journal }).map(([name, all]) => [name, plain(all)]),
      ),
      ...Object.fromEntries(["notes", "tokens", "regions"].map((name) => [name, onScenes(name)])),
    };
  });
}

export const countsOf = (documents) =>
  Object.fromEntries(Object.entries(documents).map(([name, { length }]) => [name, length]));

/** The key of a scene, with its rooms and areas. */
export async function recordOf({ world }, sceneName = "The Salt Vaults") {
  await world.settle();
  const { _id } = world.stored.scenes.find(({ name }) => name === sceneName);
  return keysIn(world).findLast(({ sceneId }) => sceneId === _id);
}
