// Prints whole levels, for reading a theme as a GM would. docs/dev/themes.md lists the options.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type ComposedLevel, composeLevel, findRooms, InputError } from "../../src/engine.js";
import { fail } from "../fail.js";
import { floorsOf, levelText } from "./level-text.js";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: {
    theme: text,
    file: text,
    scene: text,
    seed: text,
    rooms: { ...text, default: "20" },
    level: { ...text, default: "1" },
    levels: { ...text, default: "1" },
  },
});

const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const scene = values.scene && read(values.scene);
const areas = scene ? findRooms(scene) : undefined;
const rooms = areas
  ? floorsOf(areas, scene)
  : Array.from({ length: Number(values.rooms) }, (_, i) => ({ id: `${i + 1}` }));
const themes = values.file ? [read(values.file)].flat() : [];
const theme = values.theme ?? themes[0]?.id;

const above: ComposedLevel[] = [];
try {
  for (let i = 0; i < Number(values.levels); i++) {
    const level = Number(values.level) + i;
    const chance = { seed: values.seed && `${values.seed}-${level}` };
    const composed = composeLevel(
      { areas, rooms, theme, themes, above, level, table: "thirds", method: "shares" },
      chance,
    );
    console.log(`${levelText(composed, areas)}\n`);
    above.push(composed);
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  fail(error.message);
}
