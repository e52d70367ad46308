import type { Contents, RoomTableName } from "../../../src/stocking/plan.js";
import { ROOM_TABLES, type RoomTable } from "../../../src/stocking/room-tables.js";
import { linkTo, type TableKey } from "../ids.js";
import { dieOfFaces, drawOn, type Table } from "../table.js";
import { word } from "../words.js";

const TITLES: Record<RoomTableName, string> = {
  d6: "one d6",
  "d6-traps": "one d6, with traps",
  thirds: "thirds",
  bx: "B/X",
};

const activity = linkTo("dungeon/activities", "Doing what?");
const container = linkTo("dungeon/containers", "In what?");
const hiding = linkTo("dungeon/hiding", "Hidden where?");
const trap = linkTo("dungeon/traps", "Which trap?");

const NEXT: Record<Contents, string[]> = {
  "monster-treasure": [activity, container],
  monster: [activity],
  "hidden-treasure": [container, hiding],
  "trapped-treasure": [container, trap],
  trap: [trap],
  hiding: [hiding],
  empty: [linkTo("dungeon/dressing", "What is there?")],
  special: [linkTo("dungeon/specials", "Which special?")],
};

/** Each of the tables, followed by the further d6s that it calls for. */
export const ROOM_FAMILIES = Object.entries(TITLES).map(([id, title]) =>
  withFurtherDice(ROOM_TABLES[id as RoomTableName], `dungeon/room/${id}`, `Room, ${title}`),
);

function withFurtherDice(faces: RoomTable, key: TableKey, name: string, first = name): Table[] {
  const further: Table[] = [];
  const die = dieOfFaces(faces, (face, number) => {
    if (!Array.isArray(face)) return { name: word(`Key.Contents.${face}`), description: NEXT[face].join(" ") };
    const next = { key: `${key}/${number}` as const, name: `${first}: ${questionOf(face)}` };
    further.push(...withFurtherDice(face, next.key, next.name, first));
    return drawOn(next);
  });
  const use =
    name === first
      ? "Place one to three special rooms by hand, then draw once for each of the others."
      : `A further d6, which "${first}" draws by itself.`;
  return [{ key, name, folder: "What is in a room", use, ...die }, ...further];
}

function questionOf(faces: RoomTable): string {
  if (faces.includes("monster")) return "inhabited";
  if (faces.includes("trapped-treasure")) return "trapped";
  return faces.includes("hiding") ? "concealed" : "looks empty";
}
