import { newSeed } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { boxAround, pointsOf } from "../../../rooms/geometry.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { applyPlan, finishKey, markCleared, restockKey, undoKey } from "../key/actions.js";
import { openKey } from "../key/open.js";
import type { Key } from "../../records/key/key.js";
import { roomsOf } from "../../world/key/keys.js";
import { factsOf } from "../../world/monsters/facts.js";
import { askForHoard } from "../treasure/open.js";
import type { Dropped } from "../window.js";
import { type Desk, STEPS } from "./desk.js";
import { readSetUp } from "./set-up.js";

export interface Occasion {
  desk: Desk;
  /** The pressed button's `value`. */
  value: string;
  /** Shows a change that comes after the action has ended. */
  show(): Promise<void>;
  close(): Promise<unknown>;
}

type Action = (occasion: Occasion) => unknown;

/** For the button's own room, or else the selected one. */
const onRoom =
  (act: (area: Area, occasion: Occasion) => unknown): Action =>
  (occasion) => {
    const area = occasion.desk.areaOf(occasion.value) ?? occasion.desk.selected;
    return area && act(area, occasion);
  };

const onKey =
  (act: (key: Key) => unknown): Action =>
  ({ desk: { draft } }) =>
    draft.key && act(draft.key);

/** Shows the preview or, where there can be none, the field that is at fault. */
async function preview(desk: Desk): Promise<void> {
  desk.draft.seed ??= newSeed();
  desk.draft.readWorld();
  await desk.draft.refresh();
  desk.step = desk.draft.plan ? "key" : desk.draft.problems.has("from") ? "rooms" : "setUp";
  desk.select(undefined);
}

export const ACTIONS: Record<string, Action> = {
  step({ desk, value }) {
    if (value === "key") return preview(desk);
    desk.step = STEPS.find((step) => step === value) ?? desk.step;
  },
  roll: ({ desk }) => preview(desk),
  rerollAll({ desk }) {
    const { changes } = desk.draft;
    for (const [id, { locked }] of changes) changes.set(id, { locked });
    desk.draft.seed = undefined;
    return preview(desk);
  },
  async apply({ desk, close }) {
    const { draft } = desk;
    await draft.refresh();
    const { plan, mapless, areas } = draft;
    if (!plan) return;
    const key = await applyPlan({
      areas: mapless ? [] : areas.filter(({ dropped }) => !dropped),
      sceneId: draft.scene?.id ?? null,
      levelId: draft.levelId,
      ...readSetUp(draft).order,
      plan: { ...plan },
    });
    if (!key) return;
    // From here on the window shows the level as it is stocked.
    draft.seed = undefined;
    draft.changes.clear();
    desk.step = "setUp";
    await close();
    await openKey(key);
  },

  select: ({ desk, value }) => desk.select(value || undefined),
  reserve: onRoom((area, { desk }) => {
    const reserved = !desk.draft.wishFor(area)?.reserved;
    desk.draft.wish(area, { reserved });
    if (reserved) desk.select(area.id);
  }),
  reroll: onRoom(({ id }, { desk: { draft } }) =>
    draft.change(id, { reroll: (draft.changes.get(id)?.reroll ?? 0) + 1 }),
  ),
  clear: onRoom(({ id }, { desk: { draft } }) => draft.change(id, { contents: "empty" })),
  lock: onRoom(({ id }, { desk: { draft } }) => {
    const room = draft.plan?.rooms.find((one) => one.id === id);
    draft.change(id, { locked: draft.changes.get(id)?.locked ? undefined : room });
  }),
  chooseHoard: onRoom((area, { desk: { draft }, show }) => {
    const { guardian, hoard } = draft.wishFor(area) ?? {};
    return askForHoard(t("Stocking.PlaceIn", { room: area.number ?? "" }), guardian, hoard, (chosen) => {
      draft.wish(area, { hoard: chosen });
      return show();
    });
  }),
  removeHoard: onRoom((area, { desk }) => desk.draft.wish(area, { hoard: undefined })),

  turn: onRoom(({ kind, center }, { desk }) =>
    desk.draft.edit({ type: kind === "room" ? "corridor" : "room", at: center }),
  ),
  merge: onRoom(({ center }, { desk: { draft, selected } }) => {
    if (selected) draft.edit({ type: "merge", at: selected.center, with: center });
  }),
  cut: ({ desk }) => (desk.cutting = !desk.cutting),
  halve: onRoom(({ outline, center: { x, y } }, { desk }) => {
    const { left, top, right, bottom } = boxAround(pointsOf(outline));
    const [across, down] = right - left > bottom - top ? [0, 1] : [1, 0];
    desk.draft.edit({ type: "split", from: { x: x - across, y: y - down }, to: { x: x + across, y: y + down } });
  }),
  undoEdit: ({ desk }) => desk.draft.survey.edits.pop(),

  openKey: onKey(openKey),
  finish: onKey(finishKey),
  cleared: onRoom(({ id }, { desk: { draft } }) => {
    const { key } = draft;
    return key && markCleared(key, id, !roomsOf(key).some((room) => room.id === id && room.cleared));
  }),
  restock: onKey(restockKey),
  undo: onKey(undoKey),
};

/** An actor dropped on the window guards the selected room. Each further drop adds one. */
export async function dropGuardian({ draft, selected }: Desk, { uuid }: Dropped): Promise<void> {
  const actor = await fromUuid(uuid);
  const facts = actor instanceof Actor ? factsOf(actor) : null;
  if (!selected?.number || !facts) throw new UserError(t("Stocking.Errors.Drop"));
  if (facts.hd === null) throw new UserError(t("Treasure.Errors.NoHdFor", { name: facts.name }));
  const { guardian } = draft.wishFor(selected) ?? {};
  const count = guardian?.uuid === uuid ? guardian.count + 1 : 1;
  draft.wish(selected, { guardian: { ...facts, hd: facts.hd, count } });
}
