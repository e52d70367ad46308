import { createHash } from "node:crypto";
import { MODULE_ID } from "../../src/foundry/common/identity.js";

/** Worlds link to these ids, so a key is never renamed once it has been released. */
export function idOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

/** A table's key starts with its compendium: `treasure/gem`, `dungeon/traps`. */
export type TableKey = `${"treasure" | "dungeon"}/${string}`;

export const packOf = (key: TableKey) => `${key.split("/")[0]}-tables`;

export const uuidIn = (pack: string, type: string, id: string) => `Compendium.${MODULE_ID}.${pack}.${type}.${id}`;

export const tableUuid = (key: TableKey) => uuidIn(packOf(key), "RollTable", idOf(key));

export const linkTo = (key: TableKey, label: string) => `@UUID[${tableUuid(key)}]{${label}}`;
