// A level's tables are ordinary ones, which the GM may edit: its d12, the list that the d12 draws on, and rumours.
import { findMonster } from "../../../monsters/by-name.js";
import type { Monster } from "../../../monsters/monster.js";
import { castFor } from "../../../stocking/cast.js";
import { levelList } from "../../../stocking/choose-monsters.js";
import { nativeFolk } from "../../../stocking/inhabitants.js";
import { LIST_ROW, wanderingRows } from "../../../stocking/wandering.js";
import type { Story } from "../../../story/plan.js";
import { writeRow } from "../../../tables/results.js";
import { gmOnly } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { inertName, paragraph } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import type { Key } from "../../records/key/key.js";
import { fingerprint } from "../../world/key/fingerprint.js";
import { folderOf } from "../../world/key/folders.js";
import { nameAsWritten, storyOf } from "../../world/key/keys.js";
import { levelRequest, loadSupplies } from "../../world/key/level-request.js";
import type { TableData } from "../../world/key/overview-view.js";
import { isEdited, presentFingerprint } from "../../world/key/stamps.js";
import { confirmWritten, deleteAll, KEEP_IDS, stamped } from "./documents.js";

const idsOf = ({ tableId, listId, rumoursId }: Key) => [tableId, listId, rumoursId].flatMap((id) => id ?? []);

export async function rollTablesOf(key: Key, story?: Story) {
  const [request, { tables }] = levelRequest(key.rules, await loadSupplies(key), []);
  const byBudget = key.rules.choice === "budget";
  const list = byBudget ? castFor(key.rules, request.monsters, tables) : levelList(request, tables);
  const kinds = [...new Map(list.map((monster) => [monster.name, monster])).values()];
  const known = [...request.monsters, ...kinds];
  const cast = (story?.cast ?? []).flatMap(({ monster: name, errand }) => {
    const monster = known.find((one) => one.name === name) ?? findMonster(name, known);
    return { ...(monster ?? { hd: key.rules.level }), name, errand };
  });

  const table = <Row>(_id: string, words: string, sides: number, results: Row[]) => ({
    _id,
    name: inertName(t(`Wandering.${words}Name`, { name: nameAsWritten(key) })),
    description: paragraph(t(`Wandering.${words}Use`)),
    formula: `1d${sides}`,
    results,
  });
  const numbered = <Row>(_id: string, words: string, rows: Row[]) => {
    const results = rows.map((row, i) => ({ ...row, range: [i + 1, i + 1] satisfies [number, number] }));
    return table(_id, words, rows.length, results);
  };
  const d12 = wanderingRows(nativeFolk(key.rules, request.monsters)).map(({ range, text }) => ({
    ...pointingAt(text === LIST_ROW && `RollTable.${key.listId}`),
    name: inertName(text),
    range,
    weight: range[1] - range[0] + 1,
  }));
  // Whether a rumour is true stays on the overview, so that a draw can be shown to the players.
  const rumours = (story?.rumours ?? []).map(({ text }) => ({ ...pointingAt(false), description: paragraph(text) }));
  return [
    table(key.tableId, "Table", 12, d12),
    numbered(
      key.listId,
      "List",
      (cast.length > 0 ? cast : kinds).map((monster) => monsterRow(monster, byBudget)),
    ),
    ...(key.rumoursId && rumours.length > 0 ? [numbered(key.rumoursId, "Rumours", rumours)] : []),
  ];
}

/** A row with no number leaves it to the game's budget. */
function monsterRow({ name, hd, number, uuid, errand }: Monster & { errand?: string }, byBudget: boolean) {
  const { lines } = writeRow({
    hd: byBudget && uuid ? undefined : hd,
    quantity: byBudget ? undefined : number,
    errand,
  });
  return { ...pointingAt(uuid), name: inertName(name), description: lines.map(paragraph).join("") };
}

function pointingAt(documentUuid: string | false | undefined) {
  return documentUuid ? { type: "document" as const, documentUuid } : { type: "text" as const };
}

/** Those that are in the world, as they now stand. */
export function storedTablesOf(key: Key): TableData[] {
  const tables = idsOf(key).flatMap((id) => game.tables.get(id) ?? []);
  return tables.map(({ id, name, formula, results }) => ({ _id: id, name, formula, results: results.contents }));
}

export async function createRollTables(key: Key): Promise<void> {
  await createMissing(key, await rollTablesOf(key, storyOf(key)));
}

async function createMissing(key: Key, wanted: Awaited<ReturnType<typeof rollTablesOf>>, settings?: object) {
  const missing = wanted.filter(({ _id }) => !game.tables.has(_id));
  const place = { folder: folderOf(key, "RollTable")?.id, ownership: gmOnly() };
  const tables = missing.map((table) => stamped("RollTable", { ...place, ...settings, ...table }, { owner: key.id }));
  if (tables.length > 0) await RollTable.implementation.createDocuments(tables, KEEP_IDS);
  await confirmWritten({}, "RollTable", tables);
}

/** A story's cast changes with its rooms. A table that the GM has edited is left alone. */
export async function refreshCast(key: Key): Promise<void> {
  const [story, stored] = [storyOf(key), game.tables.get(key.listId)];
  if (!story || (stored && isEdited(stored))) return;
  const tables = await rollTablesOf(key, story).catch((error: unknown) => {
    // The level's source of monsters has gone, which must not hold up Finish or Undo.
    if (error instanceof UserError) return [];
    throw error;
  });
  const cast = tables.find(({ _id }) => _id === key.listId);
  if (!cast || (stored && fingerprint("RollTable", cast) === presentFingerprint(stored))) return;
  // Its folder, picture and ownership stay as the GM has them.
  const settings = stored?.toObject();
  if (stored) await deleteAll({}, [stored]);
  await createMissing(key, [cast], settings);
}
