import { BESTIARY } from "../../../monsters/bestiary.js";
import { finderOf } from "../../../monsters/by-name.js";
import type { RowKind } from "../../../tables/rows.js";
import type { TableReading } from "../../world/tables/read-table.js";

const LONG_NAME = 80;

/** A number that is no bonus, such as the one in "Sword +1". */
const NUMBER = /(?<![+\-−\d])\d/;

const inBestiary = finderOf(BESTIARY, ({ name }) => [name]);

/** Why the GM should look at a row that could be read, as a key under `Tables.Doubt`. */
export function doubtAbout({ row, target, gone, correction, chance }: TableReading["results"][number], kind: RowKind) {
  if (!row || correction?.leftOut) return undefined;
  if (chance === 0) return "unreachable";
  if (gone) return "gone";
  // Our own rows' names vary by a pattern.
  if (target || correction || row.pattern || row.name === undefined || kind === "prose") return undefined;
  if (kind === "monsters" && row.hd === undefined && !inBestiary(row.name)) return "stranger";
  if (NUMBER.test(row.name)) return "number";
  return row.name.length > LONG_NAME ? "long" : undefined;
}
