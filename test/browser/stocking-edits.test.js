import { expect, test } from "vitest";
import { format1 } from "../fixtures/format-1/index.js";
import { deskOf, openDesk, recordOf, WINDOW } from "./support/stocking.js";

// Points in the sample dungeon.
const [HALL, GUARDROOM] = [
  [1850, 450],
  [500, 250],
];

const listed = (page) => page.locator(`${WINDOW} .hoardwright-areas button`).allInnerTexts();
const selectedId = (page) => page.getAttribute(`${WINDOW} path.hoardwright-selected`, "data-area-id");

/** Halves the hall, and gives a point in each half. */
async function halveHall(desk) {
  await desk.press("step-rooms");
  await desk.clickPlan(...HALL);
  await desk.press("halve");
  return [
    [1450, 450],
    [2250, 450],
  ];
}

async function mergeWith(world, id) {
  await world.page.click(`${WINDOW} [name="merge-${id}"]`);
  await world.settle();
}

test("a merged room has what was put in either, and a lock that would hide it is asked about", async () => {
  const { world, page, desk } = await openDesk();
  await desk.preview();
  const [west, east] = await halveHall(desk);
  await desk.clickPlan(...west);
  const westId = await selectedId(page);
  await desk.type("note", "A well");
  await desk.type("guardian", "2d4 goblins");
  await desk.press("step-key");
  await desk.press(`lock-${westId}`);

  await desk.press("step-rooms");
  await desk.clickPlan(...east);
  await desk.press("reserved");
  await desk.type("guardian", "1 ogre and 4 orcs");
  await desk.type("note", "The throne");
  await mergeWith(world, westId);
  await desk.answer("yes");
  await desk.clickPlan(...west);
  expect(await desk.control("guardian").inputValue()).toBe("2d4 goblins, 1 ogre and 4 orcs");
  expect(await desk.control("note").inputValue()).toBe("A well\nThe throne");
  expect(await desk.control("reserved").isChecked()).toBe(true);

  await desk.press("undoEdit");
  await desk.clickPlan(...east);
  expect(await desk.control("guardian").inputValue()).toBe("1 ogre and 4 orcs");
});

test("a lock outlasts a merge, Clear asks about guardians, and Reroll fills a cleared room", async () => {
  const { world, page, desk } = await openDesk();
  await desk.preview();
  const [west, east] = await halveHall(desk);
  await desk.press("step-key");
  await desk.clickPlan(...west);
  const westId = await selectedId(page);
  await desk.choose("contents", "monster");
  await desk.press(`lock-${westId}`);
  const monsters = (await page.innerText(`${WINDOW} li[data-area-id="${westId}"]`)).match(/\d+ [a-z ]+(?= \()/)[0];
  await desk.press("step-rooms");
  await desk.clickPlan(...east);
  await mergeWith(world, westId);
  await desk.press("step-key");
  await desk.press("rerollAll");
  await desk.clickPlan(...east);
  expect((await desk.key())[await selectedId(page)]).toContain(monsters);

  await desk.clickPlan(...GUARDROOM);
  const id = await selectedId(page);
  await desk.type("guardian", "3 ogres");
  await desk.control(`clear-${id}`).click();
  expect(await page.innerText("dialog")).toContain("3 ogres");
  await desk.answer("yes");
  expect(await desk.control("guardian").inputValue()).toBe("");
  expect(await desk.control("contents").inputValue()).toBe("empty");
  await desk.press(`reroll-${id}`);
  expect(await desk.control("contents").inputValue()).toBe("");
});

test("a room's number takes a letter, is never taken from another, and a bad one changes nothing", async () => {
  const { world, page, desk } = await openDesk();
  await desk.open();
  await desk.clickPlan(...HALL);
  await desk.type("roomNumber", "12a");
  await desk.clickPlan(...GUARDROOM);
  const before = await listed(page);
  expect(before.join()).toContain("12a. Room");

  await desk.control("roomNumber").fill("");
  await desk.control("roomNumber").pressSequentially("12A");
  await world.settle();
  expect(await desk.problem("roomNumber")).toContain("given 12a to another room");
  expect(await listed(page)).toEqual(before);

  await desk.choose("from", "count");
  await desk.choose("from", "walls");
  await desk.stock();
  expect((await recordOf(world)).journal.pages.filter(({ name }) => name.startsWith("12a. "))).toHaveLength(1);
});

test("edits made on the walls' rooms stay out of those from pins", async () => {
  const { world, page, desk } = await openDesk();
  await world.run(
    ([x, y]) => canvas.scene.createEmbeddedDocuments("Note", [{ x, y, text: "Nave" }]).then(() => {}),
    HALL,
  );
  await desk.open();
  await desk.clickPlan(...HALL);
  await desk.type("roomName", "Pillared hall");
  await desk.choose("from", "pins");
  expect(await listed(page)).toContainEqual(expect.stringContaining("1. Nave"));
});

test("the window names its scene, and follows the view, the key and another GM", async () => {
  const scenes = [{ name: "Barrow", width: 2000, height: 1000 }];
  const { world, page, desk } = await openDesk({ documents: { scenes } });
  const title = () => page.innerText(`${WINDOW} .window-title`);
  await desk.stock({ partySize: 6 });
  await world.reload();
  await desk.open();
  expect([await title(), await desk.control("partySize").inputValue()]).toEqual([
    "Stock a level: The Salt Vaults",
    "6",
  ]);

  await desk.press("step-rooms");
  const numbered = await listed(page);
  await desk.press(`include-${(await desk.roomIds())[0]}`);
  expect((await listed(page)).filter((label) => /^\d/.test(label.trim()))).toEqual(
    numbered.filter((label) => /^\d/.test(label.trim())).slice(1),
  );

  const other = await world.join("Second GM");
  const theirs = deskOf(other);
  await theirs.open();
  await theirs.clickPlan(...HALL);
  await theirs.type("roomName", "Their hall");
  expect((await listed(page)).join()).toContain("Their hall");
  await theirs.press("undo");
  await theirs.answer("yes");
  expect(await page.innerText(WINDOW)).not.toContain("is stocked");

  await desk.press("onward");
  const preview = await desk.key();
  await world.viewScene("Barrow");
  expect([await title(), await desk.key()]).toEqual(["Stock a level: Barrow", {}]);
  await world.viewScene("The Salt Vaults");
  expect(await desk.key()).toEqual(preview);
});

test("in dnd5e, fights are built to the budget and one room can be asked for a difficulty", async () => {
  const { page, desk } = await openDesk({ system: "dnd5e" });
  await desk.preview({ partyLevel: 3, exclude: "snark" });
  expect(await page.innerText(WINDOW)).toContain("“snark”, under Leave out, matches no monster");
  await desk.clickPlan(...HALL);
  for (const difficulty of ["low", "high"]) {
    await desk.choose("difficulty", difficulty);
    expect((await desk.key())[await selectedId(page)]).toMatch(new RegExp(`Difficulty: ${difficulty}`, "i"));
  }
});

test("a survey that the first release stored opens whole", async () => {
  const { world, page, desk } = await openDesk(format1("ose"));
  const scene = world.stored.scenes.find(({ flags }) => flags.hoardwright?.surveys);
  const [{ edits, wishes }] = JSON.parse(scene.flags.hoardwright.surveys.json);
  await world.viewScene(scene.name);
  await desk.open();
  await desk.press("step-rooms");
  for (const { name } of edits.filter(({ type }) => type === "rename"))
    expect((await listed(page)).join()).toContain(name);
  const { at, guardian, note } = wishes.find((wish) => wish.guardian);
  await desk.clickPlan(at.x, at.y);
  expect(await desk.control("guardian").inputValue()).toContain(`${guardian.count} ${guardian.name.toLowerCase()}`);
  expect(await desk.control("note").inputValue()).toBe(note ?? "");
});

test("the window attaches a key to the copy of its scene", async () => {
  const { world, desk } = await openDesk();
  await desk.stock();
  await world.run(async () => void (await Scene.create({ ...canvas.scene.toObject(), name: "Copy", active: false })));
  await world.viewScene("Copy");
  await desk.open();
  await desk.press("attach");
  await desk.answer("yes");
  expect(await recordOf({ world }, "Copy")).toBeDefined();
});

test("the window lets go of a scene that is deleted", async () => {
  const { world, page, desk } = await openDesk();
  await desk.preview();
  await world.run(async () => void (await canvas.scene.delete()));
  expect(await page.textContent(`${WINDOW} .window-title`)).toBe("Stock a level");
  expect(await desk.key()).toEqual({});
});
