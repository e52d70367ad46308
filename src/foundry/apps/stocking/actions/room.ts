import { meanOfFormula } from "../../../../dice/formula.js";
import type { Area } from "../../../../rooms/area.js";
import { roomLabel } from "../../../../rooms/room-number.js";
import { MOST_GUARDIAN_KINDS } from "../../../../stocking/plan.js";
import { cleared, rerolled } from "../../../../stocking/room-changes.js";
import { guardiansInWords } from "../../../../stocking/typed-guardians.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { factsOf } from "../../../world/monsters/facts.js";
import { confirm } from "../../dialogs.js";
import { askForHoard } from "../../treasure/open.js";
import type { Dropped } from "../../window.js";
import type { Workspace } from "../workspace.js";
import { type Actions, onRoom, type Press } from "./press.js";

const numberOf = ({ number }: Area) => (number ? roomLabel(number) : "");

export const ROOM_ACTIONS: Actions = {
  select: ({ workspace, value }) => workspace.select(value || undefined),
  reserve: onRoom((area, { workspace }) => {
    const reserved = !workspace.draft.placedIn(area).reserved;
    workspace.draft.place(area, { reserved });
    if (reserved) workspace.select(area.id);
  }),
  reroll: onRoom((area, { workspace }) => workspace.draft.change(area, rerolled)),
  retellRoom: onRoom((area, { workspace }) =>
    workspace.draft.change(area, (before) => ({ ...before, retell: (before.retell ?? 0) + 1 })),
  ),
  clear: onRoom(clear),
  lock: onRoom((area, { workspace: { draft } }) => {
    const room = draft.plan?.rooms.find(({ id }) => id === area.id);
    draft.change(area, (before) => ({ ...before, locked: before.locked ? undefined : room }));
  }),
  chooseHoard: onRoom(chooseHoard),
  removeHoard: onRoom((area, { workspace }) => workspace.draft.place(area, { hoard: undefined })),

  turn: onRoom(({ kind, center }, { workspace }) =>
    workspace.draft.surveyor.edit({ type: kind === "room" ? "corridor" : "room", at: center }),
  ),
  merge: onRoom(merge),
  cut: ({ workspace }) => (workspace.cutting = !workspace.cutting),
  halve: onRoom(({ center }, { workspace }) => workspace.draft.surveyor.edit({ type: "halve", at: center })),
  undoEdit({ workspace }) {
    const { surveyor } = workspace.draft;
    surveyor.edits = surveyor.edits.slice(0, -1);
  },
};

async function clear(area: Area, { workspace: { draft } }: Press): Promise<void> {
  const { guardians = [], hoard } = draft.placedIn(area);
  const placed = [guardiansInWords(guardians), hoard && t("Stocking.Clear.Hoard")].filter(Boolean).join("; ");
  if (placed) {
    const question = t("Stocking.Clear.Question", { room: numberOf(area), placed });
    if (!(await confirm(t("Stocking.Tools.Clear"), question))) return;
    draft.place(area, { guardians: undefined, hoard: undefined });
  }
  draft.change(area, cleared);
}

/** The merged room has all that was put in either. A lock would keep out what the other room has, so it must go. */
async function merge(other: Area, { workspace }: Press): Promise<void> {
  const { draft, selected } = workspace;
  if (!selected) return;
  const isLocked = (area: Area) => !!draft.changeIn(area).locked;
  const isFilled = (area: Area) => {
    const { guardians, hoard, reserved } = draft.placedIn(area);
    return isLocked(area) || !!guardians?.length || !!hoard || !!reserved;
  };
  const locked = [other, selected].find(isLocked);
  if (locked && isFilled(locked === other ? selected : other)) {
    const question = t("Stocking.MergeLocked", { room: numberOf(locked) });
    if (!(await confirm(t("Stocking.Room.Merge"), question))) return;
    draft.unlock(locked);
  }
  draft.surveyor.edit({ type: "merge", at: selected.center, with: other.center });
}

function chooseHoard(area: Area, { workspace: { draft }, redraw }: Press): Promise<void> {
  const { guardians: [guardian] = [], hoard } = draft.placedIn(area);
  const owners = guardian && { ...guardian, count: Math.round(meanOfFormula(String(guardian.count)) ?? 1) };
  return askForHoard(t("Stocking.PlaceIn", { room: numberOf(area) }), owners, hoard, (chosen) => {
    draft.place(area, { hoard: chosen });
    return redraw();
  });
}

/** An actor dropped on the window guards the selected room. Each further drop adds one. */
export async function dropGuardian({ draft, selected }: Workspace, { uuid }: Dropped): Promise<void> {
  const actor = await fromUuid(uuid);
  const facts = actor instanceof Actor ? factsOf(actor) : null;
  if (!selected?.number || !facts) throw new UserError(t("Stocking.Errors.Drop"));
  if (facts.hd === null) throw new UserError(t("Treasure.Errors.NoHdFor", { name: facts.name }));
  const { guardians = [] } = draft.placedIn(selected);
  const same = guardians.find((guardian) => guardian.uuid === uuid && typeof guardian.count === "number");
  const dropped = { ...facts, hd: facts.hd, count: Number(same?.count ?? 0) + 1 };
  const joined = same ? guardians.map((one) => (one === same ? dropped : one)) : [...guardians, dropped];
  if (joined.length > MOST_GUARDIAN_KINDS) throw new UserError(t("Stocking.Errors.Guardians.many"));
  draft.place(selected, { guardians: joined });
}
