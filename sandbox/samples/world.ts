import type { Data } from "../common/objects.js";
import type { Version } from "../common/protocol.js";
import type { PackData } from "../server/packs.js";
import { sampleDungeon } from "./dungeon.js";
import { MONSTERS, type SampleMonster } from "./monsters.js";
import { layoutOf } from "./systems.js";

const idOf = (kind: string, name: string): string => `${kind}${name.replace(/\W/g, "")}`.padEnd(16, "0").slice(0, 16);

export const USERS = Object.entries({ Gamemaster: 4, "Second GM": 4, Assistant: 3, Player: 1, "Second Player": 1 }).map(
  ([name, role]) => ({ _id: idOf("u", name), name, role }),
);

const HEROES = [["Brannoc", "Player"], ["Isolde", "Second Player"], ["Tuck"], ["Wren"]] as const;
const WORLD_MONSTERS = ["White Dragon", "Orc", "Kobold", "Goblin", "Ogre", "Giant Rat"];
const MAGIC = {
  "Potion of Healing": 50,
  "Potion of Invisibility": 500,
  "Ring of Protection": 3500,
  "Bag of Holding": 4000,
  "Wand of Fear": 6000,
};

function monster(
  system: string,
  kindOfId: string,
  [name, hitDice, rating, kind, inDungeon, inLair, squares = 1]: SampleMonster,
): Data {
  const [dice = 1, sides = 8] = hitDice.split("d").map((part) => parseInt(part));
  const hp = Math.floor((dice * (sides + 1)) / 2);
  return {
    _id: idOf(kindOfId, name),
    name,
    prototypeToken: { width: squares, height: squares },
    ...layoutOf(system).monster({ hitDice, dice, hp, rating, kind, inDungeon, inLair }),
  };
}

function hero(system: string, name: string, player?: string): Data {
  const layout = layoutOf(system);
  return {
    _id: idOf("a", name),
    name,
    ...layout.character(2, 11),
    flags: layout.partyFlags?.(system) ?? {},
    prototypeToken: { actorLink: true, disposition: 1 },
    ownership: { default: 0, [idOf("u", player ?? "Player")]: 3 },
  };
}

function token(actor: string, column: number, row: number, extra: Data = {}): Data {
  return { name: actor, actorId: idOf("a", actor), x: column * 100, y: row * 100, ...extra };
}

function battlefield(): Data {
  const row = (actor: string, count: number, y: number) =>
    Array.from({ length: count }, (_, at) => token(actor, 9 + at, y));
  return {
    _id: idOf("s", "Ambush"),
    name: "Roadside Ambush",
    width: 2000,
    height: 1200,
    padding: 0,
    tokens: [
      ...HEROES.map(([name], at) => token(name, 4, 4 + at, { actorLink: true, disposition: 1 })),
      ...row("Orc", 3, 3),
      ...row("Goblin", 3, 5),
      ...row("Kobold", 4, 7),
      token("White Dragon", 15, 4, { width: 2, height: 2 }),
    ],
  };
}

export const sampleWorld = (system: string, version: Version): Data => ({
  users: USERS.map((user) => {
    const [character] = HEROES.find(([, player]) => player === user.name) ?? [];
    return { ...user, character: character && idOf("a", character) };
  }),
  actors: [
    ...HEROES.map(([name, player]) => hero(system, name, player)),
    ...MONSTERS.filter(([name]) => WORLD_MONSTERS.includes(name)).map((row) => monster(system, "a", row)),
  ],
  scenes: [{ _id: idOf("s", "SaltVaults"), ...sampleDungeon(version) }, battlefield()],
});

export const samplePacks = (system: string): PackData[] => [
  {
    id: `${system}.monsters`,
    label: "Sample Monsters",
    type: "Actor",
    documents: MONSTERS.map((row) => monster(system, "m", row)),
  },
  {
    id: `${system}.items`,
    label: "Sample Items",
    type: "Item",
    documents: Object.entries(MAGIC).map(([name, price]) => ({
      _id: idOf("i", name),
      name,
      ...layoutOf(system).item(price),
    })),
  },
];
