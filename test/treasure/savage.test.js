import { describe, expect, test } from "vitest";
import { rollDevice, rollHoard } from "../../src/engine.js";
import { luckOdds } from "../../src/treasure/methods/luck.js";
import { withDice } from "../support/dice.js";
import { scripted } from "./hoards.js";

const luck = (rank, diceCount, script, more) => scripted({ method: "luck", rank, diceCount, ...more }, script);
const device = (request, script, tables) =>
  withDice(script, (chance) => rollDevice({ rank: "novice", ...request }, { ...chance, tables }));

describe("caches", () => {
  test("pay $10 a pip, and nothing if any die shows 1", () => {
    expect(luck("novice", 2, "d6: 3 4").value).toBe(70);
    expect(luck("seasoned", 3, "d8: 8 8 1").lots).toEqual([]);
  });

  test("keep their device on a 1", () => {
    expect(luck("veteran", 1, "d10: 1", { deviceChance: 1 }).magic).toMatchObject([{ category: "device" }]);
  });

  test("offer legends an artefact and no money", () => {
    expect(luck("legendary", 2, "")).toMatchObject({ value: 0, magic: [{ category: "artefact" }] });
  });

  test("have exact odds", () => {
    expect(luckOdds("novice", 2)).toEqual({ sides: 6, chance: (5 / 6) ** 2, payout: 80, expected: 80 * (5 / 6) ** 2 });
  });

  test("pay the tally at $1 a point", () => {
    expect(rollHoard({ method: "tally", points: 137 }).value).toBe(137);
    expect(rollHoard({ method: "tally", points: 0 }).lots).toEqual([]);
  });
});

describe("devices", () => {
  test("roll a power on their rank's die", () => {
    expect(device({}, "d20: 3")).toMatchObject({
      power: "Bolt",
      powerPoints: 10,
      form: expect.stringMatching(/rod|wand/),
    });
    expect(device({ rank: "veteran" }, "d6: 6 5").power).toBe("Zombie");
    expect(device({ rank: "legendary" }, "")).toMatchObject({ power: "Shape Change", animal: "great white shark" });
  });

  test("roll a row, a column and a direction for a trait", () => {
    expect(device({}, "d20: 4, d6: 3 2 5")).toMatchObject({ trait: "Fighting", direction: "lower" });
    expect(device({ place: "tomb" }, "d20: 4, d6: 3 3 1")).toMatchObject({ trait: "Knowledge", subject: "Tactics" });
    expect(device({ batteryPoints: 7 }, "d20: 4, d6: 5 6")).toMatchObject({ power: null, powerPoints: 7 });
  });

  test("take today's names before the campaign check", () => {
    const swade = { names: "swade", missingTraits: [" athletics"] };
    expect(device(swade, "d20: 1").power).toBe("Protection");
    expect(device(swade, "d20: 4, d6: 1 2 1")).toMatchObject({ trait: "Athletics", broken: true });
    expect(device({ ...swade, place: "tomb" }, "d20: 4, d6: 3 3 1")).toMatchObject({ trait: "Battle", broken: false });
  });

  test("may grant an Edge instead", () => {
    expect(device({ edgeChance: 1 }, "")).toMatchObject({ power: null, edge: expect.any(String) });
  });

  test("get a die once the GM extends a list", () => {
    const tables = { "powers-heroic": [{ name: "Shape Change" }, { name: "Banish" }] };
    expect(device({ rank: "heroic" }, "d6: 5 2", tables).power).toBe("Banish");
  });
});
