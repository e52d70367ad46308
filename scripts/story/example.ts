// Writes the whole level that ends docs/gm/story.md.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { sampleDungeon } from "../../sandbox/samples/dungeon.js";
import { composeLevel, findRooms, type SceneData } from "../../src/engine.js";
import { floorsOf, levelText } from "./level-text.js";

const PAGE = "docs/gm/story.md";
const [THEME, SEED] = ["temple", "elm"];

const scene = sampleDungeon(13) as unknown as SceneData;
const areas = findRooms(scene);
const level = composeLevel(
  {
    areas,
    rooms: floorsOf(areas, scene),
    theme: THEME,
    names: { dungeon: "The Salt Vaults" },
    level: 1,
    table: "thirds",
    method: "shares",
  },
  { seed: SEED },
);

const [guide] = readFileSync(PAGE, "utf8").split(/^### /m);
const page = `${guide}${levelText(level, areas).replace(/^#/gm, "##")}`;
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
