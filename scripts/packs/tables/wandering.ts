import samples from "../../../packs/wandering.json";
import { BESTIARY } from "../../../src/monsters/bestiary.js";
import { monsterLevelOf } from "../../../src/monsters/levels.js";
import { LIST_ROW, wanderingRows } from "../../../src/stocking/wandering.js";
import { resultsFor } from "../../../src/tables/results.js";
import { linkTo } from "../ids.js";
import type { Result, Table } from "../table.js";
import { monsterList } from "./content.js";

function rowOf(name: string) {
  const monster = BESTIARY.find((each) => each.name === name);
  if (!monster) throw new Error(`The bestiary has no ${name} for a sample wandering table.`);
  return { name, hd: monster.hd, quantity: monster.number };
}

/** Until the GM has made that level's table, the list for its depth stands in. */
function shiftLink(level: number, shift: string): string {
  const shifted = Math.max(1, level + Number(shift.replace("−", "-")));
  return linkTo(monsterList(monsterLevelOf(shifted)).key, shift);
}

export const WANDERING_TABLES = samples.map(({ name, level, theme, native, list }): Table => {
  const shifts = ["−1", "+1", "+2"].map((shift) => shiftLink(level, shift)).join(", ");
  const results = wanderingRows({ name: native }).flatMap(({ range, text }): Result[] => {
    if (text === LIST_ROW) return resultsFor(list.map(rowOf)).results;
    const description = text.endsWith(native) ? resultsFor([rowOf(native)]).results[0]?.description : "";
    return [{ range, name: text, description }];
  });
  return {
    key: `dungeon/wandering/${level}`,
    name: `${name} (level ${level})`,
    folder: "Sample wandering tables",
    use:
      `${theme} Draw when a wandering check comes up. For a level shift, draw on that level's table or, until it ` +
      `has one, on these lists: ${shifts}. For Mixed, draw twice; the two are fighting on 1 or 2 of a d6.`,
    formula: "1d12",
    results,
  };
});
