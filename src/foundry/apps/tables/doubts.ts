import { BESTIARY } from "../../../monsters/bestiary.js";
import { finderOf } from "../../../monsters/by-name.js";
import { namesMonster } from "../../../stocking/wandering.js";
import type { RowKind } from "../../../tables/rows.js";
import { defaultMonsterSource, loadMonsters } from "../../world/monsters/sources.js";
import type { TableReading } from "../../world/tables/read-table.js";

const LONG_NAME = 80;

/** A number that is no bonus, such as the one in "Sword +1". */
const NUMBER = /(?<![+\-−\d])\d/;

/** Tells why the GM should look at a row that could be read, as a key under `Tables.Doubt`. */
export async function doubterOf(kind: RowKind) {
  const monsters = kind === "monsters" ? [...BESTIARY, ...(await loadMonsters(await defaultMonsterSource()))] : [];
  const findMonster = finderOf(monsters, ({ name }) => [name]);
  return ({ row, target, gone, correction, chance }: TableReading["results"][number]) => {
    if (!row || correction?.leftOut) return undefined;
    if (chance === 0) return "unreachable";
    if (gone) return "gone";
    // Our own rows' names vary by a pattern.
    if (target || correction || row.pattern || row.name === undefined || kind === "prose") return undefined;
    if (kind === "monsters" && (!namesMonster(row) || findMonster(row.name))) return undefined;
    if (kind === "monsters" && row.hd === undefined) return "stranger";
    if (NUMBER.test(row.name)) return "number";
    return row.name.length > LONG_NAME ? "long" : undefined;
  };
}
