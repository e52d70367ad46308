import { KINDS } from "../../../../treasure/letters.js";
import { t } from "../../../common/i18n.js";
import { hoardView } from "../../../world/treasure/hoard-view.js";
import type { TreasureSession } from "./session.js";

const DESTINATIONS = ["journal", "table", "chat", "players", "take"];

export function resultView({ result, earlier, typed, wanted }: TreasureSession) {
  const hasEarlier = earlier.length > 0;
  if (!result) return { hasEarlier };
  const { editing, saved } = result;
  // A remembered entry may have been deleted since.
  if (!DESTINATIONS.includes(String(typed.get("to"))) && !game.journal.has(String(typed.get("to"))))
    typed.set("to", "journal");
  const hoard = hoardView(result.hoard);
  const columns = Object.keys(editing?.rows[0] ?? {}).map((key) => ({ key, label: t(`Treasure.Columns.${key}`) }));
  const editor = editing && {
    columns,
    isLot: editing.line < hoard.lots.length,
    rows: editing.rows.map((cells, row) =>
      columns.map(({ key, label }) => ({ key, label, name: `edit.${row}.${key}`, value: cells[key] })),
    ),
  };
  const magic = hoard.magic.map(({ name, notes }) => ({ label: name, goods: [notes], isMagic: true }));
  // Mixed coin has only one form, and another module's kind has no table.
  const isFixed = (kind?: string) => kind !== undefined && !KINDS.some((known) => known === kind && kind !== "coins");
  const option = (value: string, label: string) => ({ value, label, chosen: value === typed.get("to") });
  return {
    ...result,
    hasEarlier,
    note: result.outdated ? t("Treasure.Notes.Outdated", { title: result.title }) : result.note,
    wanted: wanted?.label,
    hoard,
    lines: [...hoard.lots, ...magic].map((view, line) => ({
      ...view,
      line,
      fixed: isFixed(result.hoard.lots[line]?.kind),
      editing: editing?.line === line && editor,
    })),
    destinations: DESTINATIONS.map((to) => option(to, t(`Treasure.Save.To.${to}`))),
    entries: game.journal.map(({ id, name }) => option(id, name)).sort((a, b) => a.label.localeCompare(b.label)),
    saved: saved && {
      words: t(`Treasure.Save.Done.${saved.documentName}`),
      opens: saved.documentName !== "ChatMessage",
    },
  };
}
