import { t } from "../../i18n.js";
import { hoardView } from "../hoard-view.js";
import type { Session } from "./session.js";

const DESTINATIONS = ["journal", "table", "chat", "players"];

export function resultView({ result, typed, wanted }: Session) {
  if (!result) return {};
  const { editing, saved } = result;
  const hoard = hoardView(result.hoard);
  const columns = Object.keys(editing?.rows[0] ?? {}).map((key) => ({ key, label: t(`Treasure.Columns.${key}`) }));
  const editor = editing && {
    columns,
    isLot: editing.line < hoard.lots.length,
    rows: editing.rows.map((cells, row) =>
      columns.map(({ key, label }) => ({ key, label, name: `edit.${row}.${key}`, value: cells[key] })),
    ),
  };
  const magic = hoard.magic.map(({ name, notes }) => ({ label: name, items: [notes], isMagic: true }));
  const option = (value: string, label: string) => ({ value, label, chosen: value === typed.to });
  return {
    ...result,
    wanted: wanted?.label,
    hoard,
    lines: [...hoard.lots, ...magic].map((view, line) => ({ ...view, line, editing: editing?.line === line && editor })),
    destinations: DESTINATIONS.map((to) => option(to, t(`Treasure.Save.To.${to}`))),
    entries: game.journal.map(({ id, name }) => option(id, name)).sort((a, b) => a.label.localeCompare(b.label)),
    saved: saved && { words: t(`Treasure.Save.Done.${saved.documentName}`), opens: saved.documentName !== "ChatMessage" },
  };
}
