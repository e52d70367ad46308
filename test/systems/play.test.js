import fc from "fast-check";
import { expect, test } from "vitest";
import { withValue } from "../../src/systems/data.js";
import { KNOWN_SYSTEMS } from "../../src/systems/index.js";
import { holdsOn, moraleCheckOf, reactionOn, statLine, strengthOf } from "../../src/systems/play/index.js";

const nested = (paths) => Object.entries(paths).reduce((data, [path, value]) => withValue(data, path, value), {});
const actorOf = (paths, ...items) => ({
  name: "Foe",
  type: "npc",
  system: nested(paths),
  items: items.map(([type, name, fields]) => ({ type, name, system: nested(fields) })),
});

const SHEETS = [
  [
    "ose",
    "AC 6 [13], HD 1−1, hp 3, 2 × claw (1d3) / bite (1d4) / gaze, THAC0 19 [+0], move 60′, morale 7",
    {
      "ac.value": 6,
      "aac.value": 13,
      "hp.hd": "1d8 - 1",
      "hp.max": 3,
      thac0: { value: 19, bba: 0 },
      "movement.base": 60,
      "details.morale": "7",
    },
    ["weapon", "Claw", { damage: "1d3", "counter.max": 2 }],
    ["weapon", "Bite", { damage: "1d4" }],
    ["weapon", "Gaze", { damage: "0" }],
    ["ability", "Infravision", {}],
  ],
  ["acks", "AC 3, HD 1d4, morale −1", { "aac.value": 3, "hp.hd": "1d4", "details.morale": -1 }],
  [
    "basicfantasyrpg",
    "AC 15, HD 4+1, morale 10",
    { "armorClass.value": 15, hitDice: { number: 4, size: "d8", mod: 1 }, "morale.value": 10 },
  ],
  [
    "swords-wizardry",
    "AC 5, HD 4+1, save 13, move 9",
    { "ac.value": 5, hd: "4+1", "save.value": 13, "moveRate.value": 9, morale: 0 },
  ],
  ["fantastic-depths", "HD ½, saves as F1, morale 6", { "hp.hd": "0.5", "details.saveAs": "F1", "details.morale": 6 }],
  [
    "dolmenwood",
    "Level 2, AC 13, 2 × claws (+1, 1d4), morale 9",
    {
      level: 2,
      ac: 13,
      morale: 9,
      attacks: [{ numAttacks: 2, attackName: "Claws", attackBonus: 1, attackDamage: "1d4" }],
    },
  ],
  [
    "dcc",
    "AC 11, HD 1d8+1, Will −1",
    { "attributes.ac.value": 11, "attributes.hitDice.value": "1d8+1", "saves.wil.value": "-1" },
  ],
  [
    "shadowdark",
    "AC 11, HP 5, 2 × spear +1 (1d6+2) / web, MV double near (climb), LV 1",
    { "attributes.ac.value": 11, "attributes.hp.max": 5, move: "doubleNear", moveNote: "climb", "level.value": 1 },
    ["NPC Attack", "Spear", { "attack.num": "2", bonuses: { attackBonus: 1, damageBonus: 2 }, "damage.value": "1d6" }],
    ["NPC Special Attack", "Web", { "bonuses.attackBonus": 0 }],
  ],
  [
    "dnd5e",
    "CR ¼, AC 12, HP 22, speed 10, fly 60, bite",
    {
      "details.cr": 0.25,
      "attributes.ac": { calc: "natural", flat: 12 },
      "attributes.hp.value": 22,
      "attributes.movement": { walk: "10", fly: 60 },
    },
    ["weapon", "Bite", {}],
  ],
  [
    "pf2e",
    "Level −1, AC 16, HP 6, Perception +2, Fort +5, spear +7 (1d6)",
    {
      "details.level.value": -1,
      "attributes.ac.value": 16,
      "attributes.hp.max": 6,
      "perception.mod": 2,
      "saves.fortitude.value": 5,
    },
    ["melee", "Spear", { "bonus.value": 7, "damageRolls.abc.damage": "1d6" }],
  ],
  [
    "swade",
    "Wild Card, Pace 6, fly 12, Parry 7, Toughness 10 (2), Fighting d12+1",
    {
      wildcard: true,
      pace: { ground: 6, fly: 12, swim: null },
      "stats.parry.value": 7,
      "stats.toughness": { value: 10, armor: 2 },
    },
    ["skill", "Fighting", { die: { sides: 12, modifier: 1 } }],
  ],
  ["homebrew", "", { hd: 3 }],
];

test.each(SHEETS)("in %s, a stat line reads %j", (system, line, paths, ...items) => {
  expect(statLine(system, actorOf(paths, ...items))).toBe(line);
});

test.each(SHEETS)("in %s, nonsense in a sheet is left out of its line", (system, _line, paths) => {
  const sheets = fc.record(Object.fromEntries(Object.keys(paths).map((path) => [path, fc.jsonValue()])));
  const isClean = (sheet) => !/undefined|NaN|\[object/.test(statLine(system, actorOf(sheet)));
  fc.assert(fc.property(sheets, isClean), { seed: 1, numRuns: 30 });
});

test("every known system has a stat line", () => {
  expect([...KNOWN_SYSTEMS.keys()].filter((id) => !SHEETS.some(([system]) => id.startsWith(system)))).toEqual([]);
});

test.each([
  ["ose", { hd: 0.5 }, "½ HD"],
  ["dnd5e", { hd: 0.5, rating: 0.125 }, "CR ⅛"],
  ["dnd5e", { hd: 4 }, "4 HD"],
  ["pf2e", { hd: 0.5, rating: -1 }, "level −1"],
  ["swade", { hd: 2 }, "Extra"],
  ["swade", { hd: 2, wildCard: true }, "Wild Card"],
])("in %s, %j is %s", (system, monster, words) => {
  expect(strengthOf(system, monster)).toBe(words);
});

test("reaction runs from attack on 2 to friendly on 12", () => {
  expect([2, 3, 5, 6, 8, 9, 11, 12].map(reactionOn).join()).toBe(
    "attacks,hostile,hostile,uncertain,uncertain,indifferent,indifferent,friendly",
  );
});

test.each([
  ["ose", { "details.morale": "7" }, "2d6", 7, 8],
  ["acks", { "details.morale": -2 }, "2d6 - 2", 6, 5],
  ["shadowdark", { "abilities.wis.mod": 1 }, "1d20 + 1", 15, 14],
  ["dcc", {}, "1d20", 11, 10],
])("in %s, morale %j rolls %s, holds on %i and breaks on %i", (system, paths, formula, holds, breaks) => {
  const check = moraleCheckOf(system, actorOf(paths));
  expect([check.formula, holdsOn(check, holds), holdsOn(check, breaks)]).toEqual([formula, true, false]);
});

test.each(["dnd5e", "pf2e", "swade", "ose", "homebrew"])("in %s, a sheet with no morale has no check", (system) => {
  expect(moraleCheckOf(system, actorOf({}))).toBeUndefined();
});

test("in shadowdark, the undead never check morale, but one that can rage does", () => {
  const having = (words) => actorOf({}, ["NPC Feature", "Trait", { description: `<p>${words}</p>` }]);
  const undead = having("Immune to morale checks.");
  expect([moraleCheckOf("shadowdark", undead), statLine("shadowdark", undead)]).toEqual([
    undefined,
    "no morale checks",
  ]);
  expect(moraleCheckOf("shadowdark", having("1/day, immune to morale checks"))).toMatchObject({ least: 15 });
});
