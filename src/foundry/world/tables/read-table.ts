// Reads a RollTable into plain rows. It is never drawn from, so the GM's table is never changed.
import { InputError, LIMITS } from "../../../input.js";
import { finderOf } from "../../../monsters/by-name.js";
import { valueAt } from "../../../systems/data.js";
import { englishName } from "../../../systems/english-name.js";
import { isMonster } from "../../../systems/index.js";
import { checkTable } from "../../../tables/check-tables.js";
import { drawsOn, rowsByOdds, rowsByPercentage, rowsByThousandths } from "../../../tables/ranges.js";
import type { Row, RowKind } from "../../../tables/rows.js";
import { documentAt } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import { tableCorrections } from "../../records/tables/corrections.js";
import { ROSTER } from "../changes.js";
import { currentSystem } from "../monsters/current-system.js";
import { houseCoinage } from "../treasure/house-rules.js";
import { fingerprintOf, readResult, type ResultReading, type Surroundings } from "./read-result.js";

const BETTER_ROLLTABLES = "flags.better-rolltables.brt";

export interface TableReading {
  name: string;
  /** For `chance.tables`. Empty for a table that cannot be used, and `problem` says why. */
  rows: Row[];
  problem?: string;
  /** Each row is rolled for by itself. */
  separate: boolean;
  results: (ResultReading & { chance: number })[];
  /** Why each row that could not be read is left out, in the tables that it draws on too. */
  skipped: string[];
}

/** `sources` gathers all that the reading depends on, each before it is read. */
export async function readTable(root: RollTable.Implementation, kind: RowKind, sources: Set<string>) {
  const around = surroundings(kind, sources);
  const corrections = tableCorrections.read();
  // A table may be nested in many rows. It is read once for each depth at which it is met.
  const known = new Map<string, TableReading>();

  async function read(table: RollTable.Implementation, outer: string[]): Promise<TableReading> {
    const { uuid, name } = table;
    const earlier = known.get(`${uuid} ${outer.length}`);
    if (earlier) return earlier;
    const inThousandths = valueAt(table, `${BETTER_ROLLTABLES}-use-percentage`) === true;
    const readings = await Promise.all(
      table.results.map(async (result) => {
        const stored = corrections[uuid]?.[result.id ?? ""];
        const reading = await readResult(result, stored?.was === fingerprintOf(result) ? stored : undefined, around);
        // The types nest the pair inside another.
        const [low = 0, high = 0] = inThousandths ? thousandthsOf(result) : result.range.map(Number);
        return { reading, range: [low, high] as const, weight: result.weight ?? 1 };
      }),
    );

    const skipped = new Set<string>();
    const ranged = [];
    for (const { reading, range, weight } of readings) {
      const leftOut = reading.correction?.leftOut;
      const row = leftOut ? undefined : await follow(reading, table, [...outer, uuid], skipped);
      if (reading.problem && !leftOut) {
        skipped.add(t("Tables.Skipped", { table: name, row: reading.words.slice(0, 60), problem: reading.problem }));
      }
      ranged.push({ row, range, weight });
    }

    const separate = kind !== "prose" && hasPercentages(table);
    const { rows, chances } = separate
      ? rowsByPercentage(ranged)
      : inThousandths
        ? rowsByThousandths(ranged)
        : rowsByOdds(ranged, table.formula ?? "");
    const usable = rows.some(({ again, nothing }) => !again && !(nothing && kind === "prose"));
    const problem = usable
      ? undefined
      : whyUnusable(
          name,
          rows,
          readings.map(({ reading }) => reading.problem),
        );
    const results = readings.map(({ reading }, at) => ({ ...reading, chance: chances[at] ?? 0 }));
    const reading = { name, rows: usable ? rows : [], problem, separate, results, skipped: [...skipped] };
    known.set(`${uuid} ${outer.length}`, reading);
    return reading;
  }

  /** A result's row, with the table that it draws on read into it. What stops that becomes the result's problem. */
  async function follow(result: ResultReading, table: RollTable.Implementation, path: string[], skipped: Set<string>) {
    const { row, target, gone } = result;
    if (gone?.includes("RollTable.")) result.problem = t("Tables.InnerGone");
    else if (!(target instanceof RollTable)) return row?.name === "" ? undefined : row;
    else if (target.uuid === table.uuid) return (result.row = { again: Math.min(100, Number(row?.quantity) || 1) });
    else if (path.includes(target.uuid)) result.problem = t("Tables.Cyclic", { table: target.name });
    else if (path.length >= LIMITS.nesting) result.problem = t("Tables.TooDeep", { limit: LIMITS.nesting });
    else {
      const inner = await read(target, path);
      result.problem = inner.problem;
      if (inner.problem) return undefined;
      for (const each of inner.skipped) skipped.add(each);
      return drawsOn(inner.rows, row?.quantity);
    }
    return undefined;
  }

  return drawable(await read(root, []), kind);
}

function surroundings(kind: RowKind, sources: Set<string>): Surroundings {
  const monsters = kind === "monsters" ? game.actors.filter((actor) => isMonster(currentSystem(), actor)) : [];
  const find = finderOf(monsters, (actor) => [actor.name, englishName(actor)]);
  if (kind === "monsters") sources.add(ROSTER);
  return {
    kind,
    coinage: houseCoinage(),
    async documentAt(uuid) {
      sources.add(uuid);
      const document = await documentAt(uuid);
      // An old link has another form than the UUID that its document goes by now.
      sources.add(String(valueAt(document, "uuid")));
      return document;
    },
    actorNamed(name) {
      const actor = find(name);
      if (actor) sources.add(actor.uuid);
      return actor;
    },
  };
}

/** OSE, and the systems that grew from it, mark such a table with a flag of their own. */
function hasPercentages({ flags }: RollTable.Implementation): boolean {
  return Object.values(flags).some((scope) => valueAt(scope, "treasure") === true);
}

/** A blank percentage is the whole die. */
function thousandthsOf(result: TableResult.Implementation): number[] {
  return Object.entries({ low: 0, high: 100 }).map(([end, blank]) => {
    const percent = valueAt(result, `${BETTER_ROLLTABLES}-percentage-${end}-value`);
    return Math.round(10 * (typeof percent === "number" ? percent : blank));
  });
}

function whyUnusable(table: string, rows: Row[], problems: (string | undefined)[]): string {
  if (rows.some(({ again }) => again)) return t("Tables.Cyclic", { table });
  return [t("Tables.Empty", { table }), ...problems.filter(Boolean).slice(0, 1)].join(" ");
}

/** What the engine would refuse at every roll, such as repeats that nest too deep, is this table's fault now. */
function drawable(reading: TableReading, kind: RowKind): TableReading {
  try {
    if (!reading.problem) checkTable(reading.rows, "rows", kind);
    return reading;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...reading, rows: [], problem: t("Tables.Refused", { table: reading.name, cause: error.message }) };
  }
}
