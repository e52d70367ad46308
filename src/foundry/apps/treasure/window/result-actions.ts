import { holdsNothing } from "../../../../treasure/describe.js";
import { send } from "../../../commands/send.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { beforeWriting } from "../../../world/treasure/write-hook.js";
import type { Problems } from "../../forms/fields.js";
import { openHandOut, showToPlayers } from "../../loot/hand-out.js";
import { openSheet } from "../../show-window.js";
import { saveHoardTo, type SaveOptions } from "../save.js";
import type { Redraw, WindowAction } from "./action.js";
import { blankRow, editorRowsOf, lineAfterEdit, withRows } from "./line-editor.js";
import { remember } from "./memory.js";
import { withLineRerolled } from "./reroll-line.js";
import type { RolledHoard, TreasureSession } from "./session.js";

type ResultAction = (result: RolledHoard, line: number, session: TreasureSession) => Redraw | Promise<Redraw>;

const DESTINATIONS: Record<string, SaveOptions> = {
  journal: { to: "journal" },
  table: { to: "table" },
  chat: { to: "chat" },
  players: { to: "chat", players: true },
};

function changed(result: RolledHoard, changes: Partial<RolledHoard>, focus: string): Redraw {
  Object.assign(result, { editing: undefined, saved: undefined }, changes);
  return { parts: ["result"], focus };
}

/** Whatever is half typed in the open editor is put into the hoard first, or stops the action if it is wrong. */
function afterEdit(act: ResultAction): ResultAction {
  return async (result, line, session) => {
    const before = result.hoard;
    const edited = applyEdit(result);
    if (edited.problems) return edited;
    return { ...edited, ...(await act(result, lineAfterEdit(before, result.hoard, line), session)) };
  };
}

/** Players see a table's name in every draw, and our own title names monsters that they may not have met. */
function titleFor({ title, ownTitle, hoard }: RolledHoard, { to, players }: SaveOptions): string | undefined {
  const namesOwners = title !== t("Treasure.Untitled");
  if (to === "table" && namesOwners) return ownTitle?.trim() || t("Treasure.Unowned", { seed: hoard.seed });
  return players ? ownTitle : title;
}

function saveTo(to: string, result: RolledHoard) {
  const options = DESTINATIONS[to] ?? { to: "journal", entry: to };
  return saveHoardTo(result.hoard, { ...options, name: titleFor(result, options) }, result.id, result.tallyPoints);
}

async function offerToPlayers(result: RolledHoard) {
  if (holdsNothing(result.hoard)) throw new UserError(t("Treasure.Nothing"));
  const card = await fromUuid(await showToPlayers(offerOf(result), result.ownTitle?.trim() || undefined));
  return card instanceof ChatMessage ? card : undefined;
}

/** The window is where a hoard is edited, so its version replaces any that was offered before. */
function offerOf({ id, hoard, title: typed, tallyPoints }: RolledHoard) {
  const title = typed.trim() || t("Treasure.Untitled");
  return { id, title, hoard: beforeWriting(hoard, { to: "hand-out", name: title }), tallyPoints, revised: true };
}

const actions: Record<string, ResultAction> = {
  rerollLine: afterEdit((result, line, session) =>
    changed(result, { hoard: withLineRerolled(result, line, session) }, `reroll-${line}`),
  ),
  removeLine: afterEdit((result, line) =>
    changed(result, { hoard: withRows(result.hoard, line, [], new Map()) }, "rerollAll"),
  ),
  editLine: afterEdit((result, line) =>
    changed(result, { editing: { line, rows: editorRowsOf(result.hoard, line) } }, "edit.0.name"),
  ),
  cancelEdit: (result, line) => changed(result, {}, `edit-${line}`),
  addThing({ editing }) {
    const count = editing?.rows.push(blankRow()) ?? 0;
    return { parts: ["result"], focus: `edit.${count - 1}.name` };
  },
  applyEdit,

  save: afterEdit(async (result, _line, session) => {
    const to = String(session.typed.get("to") ?? "journal");
    result.saved = await (to === "take" ? offerToPlayers(result) : saveTo(to, result));
    await remember(session);
    return { parts: ["result"], focus: "save" };
  }),
  place: afterEdit(async ({ id, hoard, tallyPoints }, _line, session) => {
    if (tallyPoints) await send("takeFromTally", { id, points: tallyPoints });
    await session.wanted?.take(hoard);
    return {};
  }),
  async openSaved({ saved }) {
    if (saved?.sheet) await openSheet(saved.sheet);
    return {};
  },
  handOut: afterEdit(async (result) => {
    await openHandOut(offerOf(result));
    return {};
  }),
};

function applyEdit(result: RolledHoard): Redraw {
  if (!result.editing) return {};
  const { line, rows } = result.editing;
  const problems: Problems = new Map();
  const hoard = withRows(result.hoard, line, rows, problems);
  return problems.size > 0 ? { problems } : changed(result, { hoard }, `edit-${line}`);
}

export const RESULT_ACTIONS = Object.fromEntries(
  Object.entries(actions).map(([name, act]): [string, WindowAction] => [
    name,
    (session, button) => {
      const line = Number(button.closest<HTMLElement>("[data-line]")?.dataset.line);
      return session.result ? act(session.result, line, session) : {};
    },
  ]),
);
