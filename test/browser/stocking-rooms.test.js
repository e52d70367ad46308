import { describe, expect, test } from "vitest";
import { openDesk, recordOf, snapshot, WINDOW } from "./support/stocking.js";

// Points in the sample dungeon.
const [GUARDROOM, HALL, WEST_PASSAGE] = [
  [500, 250],
  [1850, 450],
  [1050, 350],
];

const box = (x, y, side = 400) => [x, y, x + side, y, x + side, y + side, x, y + side];
const wallsOf = (ring, extra) => [0, 2, 4, 6].map((i) => ({ c: [...ring, ...ring].slice(i, i + 4), ...extra }));
const sceneWith = (name, contents) => ({ name, width: 2000, height: 1000, padding: 0, ...contents });
const listed = (page) => page.locator(`${WINDOW} .hoardwright-areas button`).allInnerTexts();

describe("the rooms", () => {
  test("every edit shows at once, and is kept with the scene", async () => {
    const { world, page, desk } = await openDesk({ version: 13 });
    await desk.open();
    const rooms = async () => (await desk.roomIds()).length;
    const found = await rooms();
    expect(found).toBe(13);

    await desk.clickPlan(...WEST_PASSAGE);
    await desk.press("turn");
    expect(await rooms()).toBe(found + 1);
    await desk.press("include");
    expect(await rooms()).toBe(found);
    await desk.press("undoEdit");
    expect(await rooms()).toBe(found + 1);

    await desk.clickPlan(...GUARDROOM);
    await page.locator(`${WINDOW} [data-action=merge]`, { hasText: "→" }).click();
    await world.settle();
    expect(await rooms()).toBe(found);

    await desk.clickPlan(...HALL);
    await desk.press("cut");
    await page.mouse.move(...(await desk.pointAt(1750, 50)));
    await page.mouse.down();
    await page.mouse.move(...(await desk.pointAt(1750, 950)), { steps: 3 });
    await page.mouse.up();
    await world.settle();
    expect(await rooms()).toBe(found + 1);

    await desk.clickPlan(...GUARDROOM);
    await desk.type("roomName", "Salt store");
    await desk.type("roomNumber", "forty");
    expect(await desk.problem("roomNumber")).toContain("whole number");
    await desk.type("roomNumber", " 40 ");
    const before = await listed(page);
    expect(before.join()).toContain("40. Salt store");

    await world.reload();
    await desk.open();
    await desk.press("step-rooms");
    expect(await listed(page)).toEqual(before);
    expect(new Set(world.writes.map(({ action, type }) => `${action} ${type}`))).toEqual(new Set(["update Scene"]));
  });

  test("they can come from the GM's pins, Regions or a number, and the GM's marks stay as they are", async () => {
    const scene = sceneWith("Marked", {
      notes: [
        { x: 300, y: 300, text: "12. Kitchen" },
        { x: 900, y: 300, text: "Well" },
      ],
      regions: ["Nave", "Weather"].map((name, i) => ({
        name,
        shapes: [{ type: "polygon", points: box(100 + 600 * i, 100) }],
      })),
    });
    const { world, page, desk } = await openDesk({ version: 13, documents: { scenes: [scene] } });
    await world.viewScene("Marked");
    const before = await snapshot(world);
    await desk.open();
    await desk.press("step-rooms");
    await page.getByLabel("Weather", { exact: true }).uncheck();
    await world.settle();
    expect(await listed(page)).toEqual([expect.stringContaining("1. Nave")]);

    await desk.choose("from", "count");
    await desk.type("count", "2001");
    expect(await desk.problem("count")).toContain("2,000");
    await desk.type("count", "30");
    expect(await desk.roomIds()).toHaveLength(30);
    await desk.choose("from", "walls");
    expect(await desk.problem("from")).toContain("no walls");
    await desk.choose("from", "count");
    expect(await desk.roomIds()).toHaveLength(30);

    await desk.choose("from", "pins");
    await desk.stock();
    const { rooms } = await recordOf(world, "Marked");
    expect(rooms.map(({ name }) => name).sort()).toEqual(["Kitchen", "Well"]);
    expect(rooms.find(({ name }) => name === "Kitchen").number).toBe(12);
    const after = await snapshot(world);
    expect(after.notes).toEqual(expect.arrayContaining(before.notes));
    expect(new Set(after.notes.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
    expect(after.regions).toEqual(before.regions);
  });
});

test("a pin of the GM's makes a room of a passage while it stands, and the key's own pins change nothing", async () => {
  const { world, desk } = await openDesk({ version: 13 });
  await desk.open();
  const found = await desk.roomIds();
  const [x, y] = WEST_PASSAGE;
  await world.run((at) => canvas.scene.createEmbeddedDocuments("Note", [at]).then(() => {}), { x, y });
  await world.settle();
  expect(await desk.roomIds()).toHaveLength(found.length + 1);
  await world.run(() =>
    canvas.scene.notes.contents
      .at(-1)
      .delete()
      .then(() => {}),
  );
  await world.settle();
  expect(await desk.roomIds()).toEqual(found);

  await desk.close();
  await desk.stock();
  await world.reload();
  await desk.open();
  expect(await desk.roomIds()).toEqual(found);
});

test("the plan zooms and pans, and the slider divides open floor more or less finely", async () => {
  const { world, page, desk } = await openDesk();
  await desk.open();
  const view = () =>
    page.$eval(`${WINDOW} .hoardwright-plan`, ({ viewBox: { baseVal } }) => [baseVal.x, baseVal.width]);
  const [, whole] = await view();
  await page.click(`${WINDOW} [data-action=zoom][value="1.5"]`);
  const [left, width] = await view();
  expect(width).toBeCloseTo(whole / 1.5, 0);
  await page.press("#hoardwright-frame", "ArrowRight");
  expect((await view())[0]).toBeCloseTo(left + width / 10, 0);

  await desk.press("step-rooms");
  const areasAt = async (detail) => {
    await desk.type("detail", detail);
    await world.settle();
    return page.locator(`${WINDOW} .hoardwright-plan [data-area-id]`).count();
  };
  expect(await areasAt("0")).toBeLessThan(await areasAt("1"));
});

test("in v14, only the chosen level's walls count, and everything lands on it", async () => {
  const [upper, lower] = ["upperLevel000000", "lowerLevel000000"];
  const scene = sceneWith("Tower", {
    initialLevel: upper,
    levels: [
      { _id: upper, name: "Upper", elevation: { bottom: 0, top: 10 } },
      { _id: lower, name: "Lower", elevation: { bottom: -20, top: -10 } },
    ],
    walls: [
      ...wallsOf(box(100, 100), { levels: [upper] }),
      ...[700, 1300].flatMap((x) => wallsOf(box(x, 100), { levels: [lower] })),
    ].map((wall, i) => ({ ...wall, door: i % 4 === 0 ? 1 : 0 })),
  });
  const { world, desk } = await openDesk({ version: 14, documents: { scenes: [scene] } });
  await world.viewScene("Tower");
  await desk.open();
  expect(await desk.roomIds()).toHaveLength(1);
  await desk.choose("mapLevel", lower);
  expect(await desk.roomIds()).toHaveLength(2);
  await desk.press("regions");
  await desk.clickPlan(900, 300);
  await desk.type("guardian", "2 orcs");
  await desk.press("onward");
  await desk.press("onward");

  const { notes, regions, tokens } = await world.run(() => game.scenes.getName("Tower").toObject());
  expect([...notes, ...regions].map(({ levels }) => levels)).toEqual(Array(4).fill([lower]));
  expect(new Set(tokens.map(({ level, elevation }) => `${level} ${elevation}`))).toEqual(new Set([`${lower} -20`]));
});

test("a scene's name gives its dungeon and level, and one with no walls says so", async () => {
  const { world, page, desk } = await openDesk({ documents: { scenes: [sceneWith("Barrow - Level 3")] } });
  await world.viewScene("Barrow - Level 3");
  await desk.open();
  expect([await desk.control("dungeon").inputValue(), await desk.control("level").inputValue()]).toEqual([
    "Barrow",
    "3",
  ]);
  expect(await page.innerText(WINDOW)).toContain("This scene has no walls");
});
