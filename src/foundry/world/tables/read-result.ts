// One result of a RollTable as a row: its words, what it links to, and what the GM has corrected.
import { hashText } from "../../../dice/random.js";
import { InputError } from "../../../input.js";
import { type Coinage, goldWorth, priceUnit } from "../../../money/coinage.js";
import { itemWorth } from "../../../systems/item-worth.js";
import { corrected, type Correction } from "../../../tables/corrections.js";
import { withEdits } from "../../../tables/edited-row.js";
import { linesOfHtml, plainLine } from "../../../tables/reading/markup.js";
import { readRow } from "../../../tables/reading/read-row.js";
import type { Row, RowKind } from "../../../tables/rows.js";
import { UserError } from "../../common/errors.js";
import { originalRow } from "../../records/tables/original-row.js";
import { currentSystem } from "../monsters/current-system.js";
import { factsOf } from "../monsters/facts.js";

export interface ResultReading {
  id: string;
  /** The GM's own, without markup. */
  words: string;
  /** Absent for a blank result, and for one with a `problem`. */
  row?: Row;
  problem?: string;
  /** The table, Item or Actor that it stands for. */
  target?: RollTable.Implementation | Item.Implementation | Actor.Implementation;
  /** It links to a document that has been deleted. */
  gone?: string;
  correction?: Correction;
}

export interface Surroundings {
  kind: RowKind;
  coinage: Coinage;
  documentAt(uuid: string): Promise<unknown>;
  /** The world's actor of this name. */
  actorNamed(name: string): Actor.Implementation | undefined;
}

export function fingerprintOf({ name, description, documentUuid }: TableResult.Implementation): number {
  return hashText(`${name}\n${description}\n${documentUuid ?? ""}`);
}

export async function readResult(
  result: TableResult.Implementation,
  correction: Correction | undefined,
  around: Surroundings,
): Promise<ResultReading> {
  const lines = [result.name, ...linesOfHtml(result.description ?? "", false)].map((line) => plainLine(line, []));
  const words = lines.filter(Boolean).join(" – ");
  const { row: typed, problem } = readWords(result, around);
  const linked = typed?.uuid ? await around.documentAt(typed.uuid) : undefined;
  const name = correction?.name ?? typed?.name ?? "";
  const named = around.kind === "monsters" && !linked ? around.actorNamed(name) : undefined;
  const target = linked instanceof RollTable || linked instanceof Item || linked instanceof Actor ? linked : named;
  const read = (typed ?? target) && linkedTo(target, typed ?? {}, around);
  const row = correction ? corrected(read, words, correction) : read;
  const gone = linked === null ? typed?.uuid : undefined;
  return { id: result.id ?? "", words, row, problem: row ? undefined : problem, target, gone, correction };
}

function readWords(result: TableResult.Implementation, { kind, coinage }: Surroundings) {
  const { name, description, flags } = result;
  const documentUuid = result.type === "document" ? result.documentUuid : undefined;
  try {
    const row = readRow({ name, description, documentUuid, flags }, kind, coinage) ?? undefined;
    const original = originalRow.read(result);
    return { row: row && original ? withEdits(original, row, kind, coinage) : row };
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    if (!(error instanceof InputError)) throw error;
    return { problem: `${error.message}.` };
  }
}

/** A row whose Item or Actor has gone is still good as text. */
function linkedTo(target: ResultReading["target"], { uuid: _uuid, ...row }: Row, { kind, coinage }: Surroundings): Row {
  if (!target) return row;
  // The number in "100 Trinkets" or "20 Arrows" is part of the document's own name.
  const quantity = target.name.startsWith(`${row.quantity} `) ? undefined : row.quantity;
  const name = (kind === "prose" && row.name) || target.name;
  const linked = { ...row, name, pattern: undefined, quantity, uuid: target.uuid };
  if (target instanceof Actor) return { ...linked, hd: row.hd ?? factsOf(target)?.hd ?? undefined };
  if (target instanceof RollTable) return linked;
  const { price, weight = row.weight } = itemWorth(currentSystem(), target);
  return { ...linked, weight, price: price ? (price * goldWorth(coinage)) / priceUnit(coinage) : row.price };
}
