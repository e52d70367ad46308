import { startRolling } from "../../../../dice/roller.js";
import { deviceAsMagic } from "../../../../treasure/devices/cache.js";
import { rollDeviceWith } from "../../../../treasure/devices/roll-device.js";
import { rerollLot } from "../../../../treasure/edit.js";
import type { Hoard, MagicItem } from "../../../../treasure/hoard.js";
import { drawMagic, findMagic } from "../../../../treasure/magic/find.js";
import { guarded } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { openHandOut } from "../../loot/hand-out.js";
import type { Problems } from "../../forms/fields.js";
import { askDeviceRequest } from "../methods/device.js";
import { sharesOptions } from "../../../world/treasure/options.js";
import { type SaveOptions, saveHoard } from "../../../commands/treasure/save.js";
import { beforeWriting } from "../../../commands/treasure/write-hook.js";
import type { Action, Outcome } from "./action.js";
import { Ask } from "./ask.js";
import { blankRow, lineAt, rowsOf, withRows } from "./line-editor.js";
import { remember, type Result, type Session } from "./session.js";

type ResultAction = (result: Result, line: number, session: Session) => Outcome | Promise<Outcome>;

const DESTINATIONS: Record<string, SaveOptions> = {
  journal: { to: "journal" },
  table: { to: "table" },
  chat: { to: "chat" },
  players: { to: "chat", players: true },
};

function changed(result: Result, changes: Partial<Result>, focus: string): Outcome {
  Object.assign(result, { editing: undefined, saved: undefined }, changes);
  return { parts: ["result"], focus };
}

function otherMagic(
  { category, valueCap }: MagicItem,
  { magic, rolls, coinage }: Hoard,
  session: Session,
): MagicItem[] {
  const roller = startRolling({ tables: session.tables });
  if (category === "artefact") return drawMagic(roller.table("artefacts"), category, roller, coinage);
  if (category === "device") return [deviceAsMagic(rollDeviceWith(askDeviceRequest(new Ask(session)), roller))];
  const expendables = rolls[0]?.purpose === "share" && sharesOptions.read().expendables;
  return findMagic([{ expendables, valueCap }], { coinage }, roller, magic);
}

const actions: Record<string, ResultAction> = {
  rerollLine(result, line, session) {
    const { hoard } = result;
    const { lot, item, place } = lineAt(hoard, line);
    const magic = item ? hoard.magic.toSpliced(place, 1, ...otherMagic(item, hoard, session)) : hoard.magic;
    const rerolled = lot ? rerollLot(hoard, lot.kind, { tables: session.tables }) : { ...hoard, magic };
    return changed(result, { hoard: rerolled }, `reroll-${line}`);
  },
  removeLine: (result, line) => changed(result, { hoard: withRows(result.hoard, line, [], new Map()) }, "rerollAll"),
  editLine: (result, line) => changed(result, { editing: { line, rows: rowsOf(result.hoard, line) } }, "edit.0.name"),
  cancelEdit: (result, line) => changed(result, {}, `edit-${line}`),
  addThing({ editing }) {
    const count = editing?.rows.push(blankRow()) ?? 0;
    return { parts: ["result"], focus: `edit.${count - 1}.name` };
  },
  applyEdit,

  async save(result, _line, session) {
    const unfinished = applyEdit(result);
    if (unfinished.problems) return unfinished;
    const to = String(session.typed.to ?? "journal");
    const options = DESTINATIONS[to] ?? { to: "journal", entry: to };
    // Our own title names the monsters, which the players may not have met.
    const name = options.players ? result.ownTitle : result.title;
    result.saved = await saveHoard(result.hoard, { ...options, name }, result.id);
    // The window must say that the hoard is saved even if the tally then cannot be changed.
    await guarded(() => result.spend?.(result.id))();
    await remember(session);
    return { parts: ["result"], focus: "save" };
  },
  async place(result, _line, session) {
    const unfinished = applyEdit(result);
    if (unfinished.problems) return unfinished;
    await session.wanted?.take(result.hoard);
    await result.spend?.(result.id);
    return {};
  },
  async openSaved({ saved }) {
    await saved?.sheet?.render(true);
    return {};
  },
  async handOut(result) {
    const unfinished = applyEdit(result);
    if (unfinished.problems) return unfinished;
    const title = result.title.trim() || t("Treasure.Untitled");
    await openHandOut({ id: result.id, title, hoard: beforeWriting(result.hoard, { to: "hand-out", name: title }) });
    await result.spend?.(result.id);
    return { parts: unfinished.parts };
  },
};

function applyEdit(result: Result): Outcome {
  if (!result.editing) return {};
  const { line, rows } = result.editing;
  const problems: Problems = new Map();
  const hoard = withRows(result.hoard, line, rows, problems);
  return problems.size > 0 ? { problems } : changed(result, { hoard }, `edit-${line}`);
}

export const RESULT_ACTIONS = Object.fromEntries(
  Object.entries(actions).map(([name, act]): [string, Action] => [
    name,
    (session, button) => {
      const line = Number(button.closest<HTMLElement>("[data-line]")?.dataset.line);
      return session.result ? act(session.result, line, session) : {};
    },
  ]),
);
