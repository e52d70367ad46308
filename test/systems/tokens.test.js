import { expect, test } from "vitest";
import { basicfantasyrpg } from "../../src/systems/basicfantasyrpg.js";
import { swordsWizardry } from "../../src/systems/swords-wizardry.js";
import { diceOfHitDice, rollHitPoints } from "../../src/systems/tokens.js";

const highest = { roll: (sides) => sides };

test.each([
  ["8", "8d8"],
  ["4+1", "4d8+1"],
  ["1-1", "1d8-1"],
  ["7-9", "7d8"],
  ["1d6", "1d6"],
  ["1d4 hp", "1d4"],
  ["1 hp", "1"],
  ["10 + 1d4hp", "10d8+1d4"],
  ["7d10", "7d10"],
  ["1/2", "1d4"],
  ["0", "1d4"],
  ["special", ""],
])("Hit Dice of %s roll %s", (text, dice) => expect(diceOfHitDice(text)).toBe(dice));

test("a monster stored with no hit points gets some, and any other keeps its own", () => {
  const roll = ({ tokens }, system) => rollHitPoints(tokens, system, highest);
  expect(roll(swordsWizardry, { hd: "4+1", hp: { value: 0, max: 0 } })).toEqual({ hp: { value: 33, max: 33 } });
  expect(roll(swordsWizardry, { hd: 1, hp: { value: 0, max: 5 } })).toEqual({ hp: { value: 5, max: 5 } });
  expect(roll(swordsWizardry, { hd: "2", hp: { value: 9, max: 9 } })).toBeUndefined();
  expect(roll(swordsWizardry, { hd: "special" })).toBeUndefined();
  const monster = (number, size, mod) => ({ hitDice: { number, size, mod }, hitPoints: { value: null, max: null } });
  expect(roll(basicfantasyrpg, monster(2, "d8", -1))).toEqual({ hitPoints: { value: 15, max: 15 } });
  expect(roll(basicfantasyrpg, monster(0, "", null))).toEqual({ hitPoints: { value: 1, max: 1 } });
});
