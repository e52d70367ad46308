// The next level down, and the same level restocked.
import { describe, expect, test } from "vitest";
import { listThemes } from "../../src/story/book.js";
import { restockStory } from "../../src/story/restock-story.js";
import { ORC } from "../stocking/levels.js";
import { compose, heldBy, inhabited, kindsIn, proseOf, randomMap, roomIn, seeds, sentencesOf } from "./levels.js";

const areas = randomMap("later", 30);

describe("a lower level", () => {
  test.each(listThemes())("of $id continues the story, and repeats little", ({ id: theme }) => {
    const first = compose({ areas, theme, level: 1 }, "one");
    const second = compose({ areas: randomMap("lower", 30), above: [first] }, "two");
    const third = compose({ areas, above: [first, second], level: 3 }, "three");
    const { dungeon, builders, founder, keeper, culprit } = first.names;
    for (const [level, over] of [
      [second, first],
      [third, second],
    ]) {
      expect(level).toMatchObject({
        theme,
        names: { dungeon, builders, founder, keeper, culprit },
        memory: { fate: first.memory.fate },
      });
      expect(level.names.relic).not.toBe(over.names.relic);
      expect(level.history.slice(0, 40)).not.toBe(over.history.slice(0, 40));
      expect(level.links.length).toBeGreaterThan(0);
      for (const { from, to, kind, level: number } of level.links) {
        expect(number).toBe(over.rules.level);
        const place = `(${roomIn(over, to).number} on level ${number})`;
        expect(roomIn(level, from).clues).toContainEqual(
          expect.objectContaining({ kind, text: expect.stringContaining(place) }),
        );
      }
    }
    const seen = new Set([first, second].flatMap(sentencesOf));
    expect(sentencesOf(third).filter((text) => seen.has(text)).length / sentencesOf(third).length).toBeLessThan(0.05);
  });

  test("keeps the GM's names, and under another theme only the dungeon's", () => {
    const above = [compose({ areas, theme: "tomb", names: { dungeon: "The Pit", founder: "Queen Mab" } })];
    expect(compose({ areas, above }).names).toMatchObject({ dungeon: "the Pit", founder: "Queen Mab" });
    const other = compose({ areas, above, theme: "caverns" });
    expect(other.title).toBe("The Pit");
    expect(proseOf(other).join()).not.toContain("Queen Mab");
  });
});

describe("a restock", () => {
  function restock({ rooms, rules, seed: _, ...story }, ids, seed, more) {
    const cleared = ids.map((id) => ({ id }));
    return restockStory({ ...rules, areas, story, rooms, cleared, ...more }, { seed });
  }
  const level = seeds(20)
    .map((seed) => compose({ areas, theme: "temple" }, seed))
    .find(
      (each) =>
        each.factions.length === 2 && heldBy(each, each.factions[0]).some(({ features }) => features.at(-1).sign),
    );
  const [beaten, neighbour] = level.factions;
  const fallen = heldBy(level, beaten).map(({ id }) => id);

  test("keeps each room's purpose, and takes away the signs of its last tenants", () => {
    const { story, rooms } = restock(level, fallen, "again");
    expect(story).toMatchObject({ theme: level.theme, names: level.names });
    expect(rooms.map(({ id }) => id)).toEqual(fallen);
    for (const room of rooms) {
      const { name, description, features } = roomIn(level, room.id);
      const { sign } = features.at(-1);
      expect(room).toMatchObject({
        name,
        description: description.replace(` ${sign}`, ""),
        features: sign ? features.slice(0, -1) : features,
      });
    }
  });

  test("lets a neighbour move in, and brings no fallen leader back", () => {
    const restocks = seeds(12).map((seed) => restock(level, fallen, seed));
    const rooms = restocks.flatMap((each) => each.rooms);
    const taken = rooms.filter(({ faction }) => faction);
    expect([...new Set(taken.map(({ faction }) => faction))]).toEqual([neighbour.id]);
    expect(neighbour.troops).toEqual(expect.arrayContaining(kindsIn(taken)));
    expect(rooms.filter(({ leader }) => leader)).toEqual([]);
    for (const each of restocks) {
      const [lost, grown] = each.story.factions;
      expect(lost.leader.room).toBeUndefined();
      expect(lost.territory.filter((id) => fallen.includes(id))).toEqual([]);
      expect(grown.territory).toEqual(expect.arrayContaining(heldBy(each, neighbour).map(({ id }) => id)));
      expect(each.story.cast.filter(({ faction }) => faction === beaten.id)).toEqual([]);
      expect(each.story.history).not.toMatch(new RegExp(`${beaten.name} \\([^)]*\\) hold`, "i"));
    }
  });

  test("keeps a lever in its wall, but no relic, and no word of a treasure that is gone", () => {
    const clues = seeds(8).flatMap((seed) => {
      const told = compose({ areas, theme: "temple" }, seed);
      return restock(
        told,
        told.rooms.map(({ id }) => id),
        seed,
      ).rooms.flatMap((room) => room.clues);
    });
    expect(clues.map(({ kind }) => kind)).toContain("lever");
    expect(clues.filter(({ kind, text }) => kind === "relic" || /treasure|hiding place/.test(text))).toEqual([]);
  });

  test("works when the GM has changed where monsters come from", () => {
    const every = level.rooms.map(({ id }) => id).filter((id) => id !== neighbour.leader.room);
    expect(kindsIn(inhabited(restock(level, every, "again", { monsters: [{ ...ORC, name: "Snark" }] })))).toEqual([
      "Snark",
    ]);
  });

  test("refuses a room that the level does not have", () => {
    expect(() => restock(level, ["nowhere"])).toThrow(expect.objectContaining({ field: "cleared.0.id" }));
  });
});
