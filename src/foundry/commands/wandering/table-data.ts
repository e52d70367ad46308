import type { Monster } from "../../../monsters/monster.js";
import { LIST_ROW, wanderingRows } from "../../../stocking/wandering.js";
import { writeRow } from "../../../tables/results.js";
import { literal } from "../../common/html.js";
import { t } from "../../common/i18n.js";

interface Level {
  name: string;
  monsters: Monster[];
  native?: Monster;
  tableId: string;
  listId: string;
}

const paragraph = (text: string) => `<p>${literal(text)}</p>`;

/** A level's d12, and the list of monsters that its first rows draw on. Both are ordinary tables. */
export function wanderingTablesData({ name, monsters, native, tableId, listId }: Level) {
  const listName = t("Wandering.ListName", { name });
  const kinds = [...new Map(monsters.map((monster) => [monster.name, monster])).values()];
  const d12: RollTable.CreateData = {
    _id: tableId,
    name: t("Wandering.TableName", { name }),
    description: paragraph(t("Wandering.TableUse")),
    formula: "1d12",
    results: wanderingRows(native).map(({ range, text }) => ({
      ...pointingAt(text === LIST_ROW && `RollTable.${listId}`),
      name: text,
      range,
      weight: range[1] - range[0] + 1,
    })),
  };
  const list: RollTable.CreateData = {
    _id: listId,
    name: listName,
    description: paragraph(t("Wandering.ListUse")),
    formula: `1d${kinds.length}`,
    results: kinds.map(({ name, hd, number, uuid }, index) => ({
      ...pointingAt(uuid),
      name,
      description: writeRow({ hd, quantity: number }).lines.map(paragraph).join(""),
      range: [index + 1, index + 1],
    })),
  };
  return [d12, list];
}

function pointingAt(documentUuid: string | false | undefined) {
  return documentUuid ? { type: "document" as const, documentUuid } : { type: "text" as const };
}
