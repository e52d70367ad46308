// What is true of every composed level, tried on many maps.
import { describe, expect, test } from "vitest";
import { findRooms, stockLevel } from "../../src/engine.js";
import { isLiving } from "../../src/stocking/furnishings.js";
import { listThemes } from "../../src/story/book.js";
import { sumOf } from "../../src/sum.js";
import { makeDungeon } from "../rooms/dungeon.js";
import { RATED } from "../stocking/bestiaries.js";
import {
  compose,
  heldBy,
  inhabited,
  kindsIn,
  looseEndsOf,
  proseOf,
  randomMap,
  reach,
  roomIn,
  rowOf,
  seeds,
  sentencesOf,
} from "./levels.js";

const THEMES = listThemes().map(({ id }) => id);
const GAMES = [
  {},
  { level: 6 },
  { system: "dnd5e", monsters: RATED.dnd5e, choice: "budget", pace: "game", partyLevel: 3 },
];

const LEVELS = seeds(90).map((seed, i) => {
  const areas = i === 0 ? findRooms(makeDungeon(seed, 4, 4).scene) : randomMap(seed, 10 + (i % 41), (i % 5) / 4);
  const theme = THEMES[Math.floor(i / GAMES.length) % THEMES.length];
  return { seed, areas, level: compose({ areas, theme, ...GAMES[i % GAMES.length] }, seed) };
});

/** Each test gives what is wrong with a level, so that a failure names the seed and the fault. */
const never = (faultsOf) => () =>
  expect(
    LEVELS.flatMap(({ seed, areas, level }) =>
      [faultsOf(level, areas)].flat().flatMap((fault) => (fault ? { seed, fault } : [])),
    ),
  ).toEqual([]);

const repeatsIn = (texts) => texts.filter((text, i) => texts.indexOf(text) !== i);

describe("the map", () => {
  test(
    "every room can be reached from a way in",
    never(({ rooms, entrances }, areas) => {
      const reached = reach(areas, entrances);
      return rooms.filter(({ id }) => !reached.has(id)).map(({ id }) => id);
    }),
  );

  test(
    "a key can be reached before its door",
    never(({ threads, entrances }, areas) => {
      let shut = threads.filter(({ door }) => door);
      for (let before = Infinity; shut.length < before;) {
        before = shut.length;
        const open = reach(
          areas,
          entrances,
          (from, to) => !shut.some(({ door }) => door.includes(from) && door.includes(to)),
        );
        shut = shut.filter(({ from }) => !open.has(from));
      }
      return shut;
    }),
  );

  test("a level with hard doors has a key to one", () => {
    expect(LEVELS.filter(({ level }) => level.threads.some(({ door }) => door)).length).toBeGreaterThan(
      0.9 * LEVELS.length,
    );
  });

  test("a part that no way in reaches is given one, until stairs join it", () => {
    const areas = rowOf(["door", "door", null, "door"]);
    expect(compose({ areas }).entrances.sort()).toEqual(["a0", "a3"]);
    expect(compose({ areas, entrances: ["a2"] }).entrances).toEqual(["a2", "a3"]);
    expect(compose({ areas, entrances: ["a2"], stairs: [{ area: "a0", to: "a4" }] }).entrances).toEqual(["a2"]);
    expect(compose({ areas, stairs: [{ area: "a4", to: "up" }] }).entrances).toEqual(["a4", "a0"]);
  });

  test("the main treasure lies behind the secret door, and the lair far in", () => {
    const areas = rowOf([...Array(10).fill("door"), "secret"]);
    for (const seed of seeds(5)) {
      const { rooms } = compose({ areas }, seed);
      expect(rooms.find(({ role }) => role === "treasure").number).toBe(12);
      expect(rooms.find(({ role }) => role === "lair").number).toBeGreaterThan(7);
    }
  });

  test("a theme is rolled to suit the map", () => {
    const rolled = (caves) =>
      new Set(seeds(40).map((seed) => compose({ areas: randomMap(seed, 3, caves) }, seed).theme));
    expect(rolled(0)).not.toContain("caverns");
    expect(rolled(1)).toContain("caverns");
    expect(rolled(1)).not.toContain("temple");
  });
});

describe("the dice", () => {
  test(
    "decide every room but the set pieces, just as they do with no story",
    never((level) => {
      const plain = stockLevel({ ...level.rules, rooms: level.rooms.map(({ id }) => ({ id })) }, { seed: level.seed });
      return level.rooms
        .filter((room, i) => !room.setPiece && `${room.dice}` !== `${plain.rooms[i].dice}`)
        .map(({ id }) => id);
    }),
  );

  test(
    "leave a lair, a special and the main treasure",
    never(({ rooms }) => {
      const roles = rooms.flatMap(({ role }) => role ?? []).sort();
      return `${roles}` !== "lair,special,treasure" && `${roles}`;
    }),
  );

  test(
    "leave no room richer than the main treasure",
    never(({ rooms }) => {
      const goodsOf = ({ treasure }) => sumOf(treasure?.lots ?? [], (lot) => (isLiving(lot) ? 0 : (lot.value ?? 0)));
      const vault = rooms.find(({ role }) => role === "treasure");
      return [
        vault.treasure.lots.some(isLiving),
        ...rooms.filter((room) => goodsOf(room) > goodsOf(vault)).map(({ id }) => id),
      ];
    }),
  );

  test("give the same plain data for the same seed", () => {
    const areas = randomMap("same");
    expect(JSON.parse(JSON.stringify(compose({ areas })))).toStrictEqual(compose({ areas }));
  });
});

describe("factions", () => {
  test(
    "are two to four where eight rooms are inhabited",
    never((level) => {
      return inhabited(level).length >= 8 && !(level.factions.length >= 2 && level.factions.length <= 4);
    }),
  );

  test("hold most of the inhabited rooms", () => {
    const rooms = LEVELS.flatMap(({ level }) => inhabited(level));
    expect(rooms.filter(({ faction }) => faction).length / rooms.length).toSatisfy(
      (share) => share > 0.6 && share < 0.9,
    );
  });

  test(
    "hold only their own few kinds, under one leader",
    never((level) =>
      level.factions.filter((faction) => {
        const held = heldBy(level, faction);
        const led = held.filter(({ leader }) => leader).map(({ id, leader }) => `${id} ${leader.name}`);
        return (
          faction.monsters.length > 5 ||
          kindsIn(held).some((name) => !faction.monsters.includes(name)) ||
          `${led}` !== `${faction.leader.room} ${faction.leader.name}`
        );
      }),
    ),
  );

  test(
    "reach their own rooms without crossing a rival's ground",
    never((level, areas) =>
      level.factions.filter((faction) => {
        const ground = reach(areas, [faction.leader.room], (_, to) => faction.territory.includes(to));
        const joined = reach(areas, [faction.leader.room]);
        return heldBy(level, faction).some(({ id }) => joined.has(id) && !ground.has(id));
      }),
    ),
  );

  test(
    "share no ground",
    never(({ factions }) => repeatsIn(factions.flatMap(({ territory }) => territory))),
  );

  test(
    "bring help only from their own rooms",
    never((level) =>
      level.rooms.filter(
        ({ reinforcements, faction }) => reinforcements && roomIn(level, reinforcements).faction !== faction,
      ),
    ),
  );

  test(
    "wander from rooms that hold them",
    never((level) =>
      level.cast.filter(({ monster, room, errand }) => !errand || !kindsIn([roomIn(level, room)]).includes(monster)),
    ),
  );
});

describe("threads and rumours", () => {
  test(
    "come about one to eight rooms",
    never(({ threads, rooms }) => threads.length < Math.floor(rooms.length / 8)),
  );

  test("are of six kinds or more", () => {
    expect(new Set(LEVELS.flatMap(({ level }) => level.threads.map(({ kind }) => kind))).size).toBeGreaterThanOrEqual(
      6,
    );
  });

  test("are told at both ends", never(looseEndsOf));

  test(
    "have each end name the other's room",
    never((level) =>
      level.rooms.flatMap(({ clues }) =>
        clues.filter(({ text, room }) => room && !new RegExp(`room ${roomIn(level, room).number}\\b`, "i").test(text)),
      ),
    ),
  );

  test(
    "make a rolled map point somewhere",
    never(({ rooms }) =>
      rooms
        .filter(
          ({ treasure, clues }) => treasure?.magic.some(({ category }) => category === "map") && clues.length === 0,
        )
        .map(({ id }) => id),
    ),
  );

  test(
    "are six rumours or more, true and false, three of them about rooms",
    never(({ rumours }) => {
      const isMixed = new Set(rumours.map((rumour) => rumour.true)).size === 2;
      return !(rumours.length >= 6 && isMixed && rumours.filter(({ room }) => room).length >= 3) && rumours;
    }),
  );

  test(
    "give the players no room's number",
    never(({ rumours, rooms }) =>
      [
        ...rumours.map(({ text }) => text),
        ...rooms.flatMap(({ description, clues }) => [description, ...clues.map(({ handout }) => handout?.text ?? "")]),
      ].filter((text) => /\broom \d/i.test(text)),
    ),
  );
});

describe("words", () => {
  test(
    "are 12 to 70 to read aloud, with one to three features",
    never(({ rooms }) =>
      rooms.filter(({ description, features }) => {
        const { length } = description.split(" ");
        return length < 12 || length > 70 || features.length < 1 || features.length > 3;
      }),
    ),
  );

  test(
    "have every mark filled",
    never((level) =>
      proseOf(level).filter((text) =>
        /^$|[{}<>|]|undefined| {2}| [,.]|\b(the the|a [aei]|a the)\b|[a-z,] The /.test(text),
      ),
    ),
  );

  test(
    "have no sentence twice, and no two rooms of one name",
    never((level) => [
      ...repeatsIn(sentencesOf(level)),
      ...repeatsIn(level.rooms.map(({ name }) => name)),
      ...repeatsIn(level.rooms.flatMap(({ manner }) => manner ?? [])),
    ]),
  );

  test(
    "put a trap or a hiding place at one of the room's features",
    never(({ rooms }) =>
      rooms.flatMap(({ trap, hiding, features }) =>
        [trap && `${trap.trigger} ${trap.clue}`, hiding?.name].filter(
          (text) => text && !features.some(({ name, it }) => text.toLowerCase().includes((it ?? name).toLowerCase())),
        ),
      ),
    ),
  );

  test(
    "speak of a lone monster in the singular",
    never((level) =>
      inhabited(level)
        .filter(({ monsters }) => monsters.length === 1 && monsters[0].count === 1)
        .flatMap(({ manner = "", clues }) => [manner, ...clues.map(({ text }) => text)])
        .filter((text) => /^(They|Their|One of them)\b/.test(text)),
    ),
  );
});
