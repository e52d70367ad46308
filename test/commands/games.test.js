import { expect, test } from "vitest";
import { openWorld } from "./harness/index.js";
import { stock, wordsOf } from "./support/keys.js";

const TO_THE_GAME = { choice: "budget", pace: "game", partyLevel: 3 };
const monstersIn = ({ rooms }) => rooms.flatMap(({ monsters }) => monsters).reduce((sum, { count }) => sum + count, 0);

test.each([
  ["dnd5e", { level: 4, method: "xp" }, ["s2", "s4", "s5", "s6"]],
  ["dnd5e", { ...TO_THE_GAME, partyLevel: 7 }, ["a"]],
  ["ose", { level: 6, lairs: true }, ["a"]],
])("in %s under %j, every monster in the key has a token", async (system, rules, seeds) => {
  for (const seed of seeds) {
    const world = await openWorld({ system });
    const tokens = () => world.stored.scenes.flatMap((scene) => scene.tokens).length;
    const before = tokens();
    const key = await stock(world, { rules, seed });
    expect(tokens() - before, seed).toBe(monstersIn(key));
    await world.close();
  }
});

test("a dnd5e key says what its level is worth, and which rooms hold something else", async () => {
  const world = await openWorld({ system: "dnd5e" });
  const ogre = { name: "Ogre", hd: 2, rating: 2, size: 2 };
  const choices = {
    1: { reserved: true, guardian: { ...ogre, count: 2 } },
    2: { reserved: true, capacity: [3], guardian: { ...ogre, count: 1 } },
  };
  const { overview } = await stock(world, { rules: TO_THE_GAME, count: 2, choices });
  expect(wordsOf(overview)).toContain(
    "worth 1,350 XP. 3 ogres Fights: 1 low, 1 moderate, for a party of 4 at level 3. " +
      "Experience: the whole map is worth 19% of a character level, at level 3. " +
      "Treasure: none. The game expects about 135 gp. Magic items: 0. The game expects about 0.6. " +
      "Rooms with too little floor for their monsters: 2",
  );
});

test("a Savage Worlds key speaks of Wild Cards and Extras, and of no Hit Dice or XP", async () => {
  const world = await openWorld({ system: "swade" });
  const key = await stock(world, { rules: { method: "luck", rank: "veteran" }, count: 30 });
  const words = wordsOf([key.overview, ...key.rooms.map(({ html }) => html)].join());
  expect(words).toMatch(/Wild Card|Extra/);
  expect(words).not.toMatch(/\b(HD|XP)\b/);
});
