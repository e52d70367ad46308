// Each table is read once, until it changes, or what it links to, or the GM's rules.
import { checkTable } from "../../../tables/check-tables.js";
import type { Row, RowKind } from "../../../tables/rows.js";
import { notify, UserError } from "../../common/errors.js";
import { tCount } from "../../common/i18n.js";
import { watchRules } from "../../records/setting-keys.js";
import { type Watch, watchChanges } from "../changes.js";
import { readTable, type TableReading } from "./read-table.js";

const readings = new Map<string, { sources: Set<string>; reading: Promise<TableReading> }>();
const listeners = new Set<() => void>();

function forget(isStale: (sources: Set<string>) => boolean): void {
  const stale = [...readings].filter(([, { sources }]) => isStale(sources));
  for (const [key] of stale) readings.delete(key);
  if (stale.length > 0) for (const listener of listeners) listener();
}

watchRules(() => forget(() => true));
watchChanges((what) => forget((sources) => sources.has(what)));

/** Tells when a table that has been read is out of date. */
export const watchReadings: Watch = (listener) => {
  listeners.add(listener);
  return () => listeners.delete(listener);
};

export function readingOf(table: RollTable.Implementation, kind: RowKind): Promise<TableReading> {
  const key = `${table.uuid} ${kind}`;
  const known = readings.get(key);
  if (known) return known.reading;
  const sources = new Set([table.uuid]);
  const reading = readTable(table, kind, sources);
  readings.set(key, { sources, reading });
  reading.catch(() => readings.delete(key));
  return reading;
}

/** A fight would otherwise repeat a table's fault for every foe. */
const told = new Set<string>();

export function warnOnce(message: string): void {
  if (!told.has(message)) notify("warn", message);
  told.add(message);
}

/** A table's rows, as `chance.tables` takes them. The GM is told of any that are left out. */
export async function rowsOf(table: RollTable.Implementation, kind: RowKind): Promise<Row[]> {
  const { rows, problem, skipped } = await readingOf(table, kind);
  if (problem) throw new UserError(problem);
  const [first, ...more] = skipped;
  if (first) warnOnce(more.length > 0 ? `${first} ${tCount("Tables.MoreSkipped", more.length)}` : first);
  return rows;
}

/** A table of monsters, ready to draw from. */
export async function readRollTable(table: RollTable.Implementation): Promise<Row[]> {
  return checkTable(await rowsOf(table, "monsters"), table.name, "monsters");
}
