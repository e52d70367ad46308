// Documents as a GM would make them, for the tests of tables, sources and wanderers.
import { expect } from "vitest";

export const HOSTILE = "<img src=x onerror=alert(1)> [[1d6]] @UUID[x]";

export const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

/** A row is its text, a UUID to point at, or a whole result. */
export function resultsOf(rows) {
  const dataOf = (row) =>
    /^(Actor|Item|RollTable|Compendium)\./.test(row)
      ? { type: "document", documentUuid: row, name: "Link" }
      : { name: row };
  return rows.map((row, index) => ({
    type: "text",
    range: [index + 1, index + 1],
    ...(typeof row === "string" ? dataOf(row) : row),
  }));
}

export const table = (name, rows, more) => ({
  _id: idOf(name),
  name,
  formula: `1d${rows.length || 1}`,
  results: resultsOf(rows),
  ...more,
});

export const tableUuid = (name) => `RollTable.${idOf(name)}`;

export const oseMonster = (name, hd, more) => ({
  _id: idOf(name),
  name,
  type: "monster",
  system: { hp: { hd: `${hd}d8` } },
  ...more,
});

export async function expectAccessible(world, selector) {
  for (const theme of ["light", "dark"]) {
    await world.setTheme(theme);
    expect(await world.axe(selector)).toEqual([]);
  }
}
