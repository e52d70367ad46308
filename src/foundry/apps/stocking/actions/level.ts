import { newSeed } from "../../../../dice/random.js";
import { levelInName } from "../../../../stocking/level-name.js";
import { underNewSeed } from "../../../../stocking/room-changes.js";
import { t } from "../../../common/i18n.js";
import type { Key } from "../../../records/key/key.js";
import { keyToAttach, roomsOf } from "../../../world/key/keys.js";
import { applyPlan, askToAttach, askToUndo, runFinish, runRestock, tickCleared } from "../../key/actions.js";
import { openKey } from "../../key/open.js";
import { STEPS, type Workspace } from "../workspace.js";
import { type Actions, onRoom, type Press } from "./press.js";

export const LEVEL_ACTIONS: Actions = {
  step({ workspace, value }) {
    const step = STEPS.find((name) => name === value) ?? workspace.step;
    if (step === "key" || step === "story") return preview(workspace, step);
    workspace.step = step;
  },
  roll: ({ workspace }) => preview(workspace),
  rerollAll({ workspace }) {
    const { draft, step } = workspace;
    draft.changes = draft.changes.map((change) => ({ ...underNewSeed(change), at: change.at }));
    draft.seed = undefined;
    return preview(workspace, step === "story" ? step : "key");
  },
  retell: ({ workspace }) => workspace.draft.story.retell++,
  rerollFaction({ workspace, value: id }) {
    const { factions } = workspace.draft.story;
    factions.set(id, { ...factions.get(id), id, reroll: (factions.get(id)?.reroll ?? 0) + 1 });
  },
  apply,

  openKey: onKey(openKey),
  finish: onKey(runFinish),
  restock: onKey(runRestock),
  undo: onKey(askToUndo),
  cleared: onRoom(({ id }, { workspace }) => {
    const { key } = workspace.draft;
    return key && tickCleared(key, id, !roomsOf(key).some((room) => room.id === id && room.cleared));
  }),
  attachKey({ workspace }) {
    const { scene, levelId } = workspace.draft;
    const key = scene && keyToAttach(scene, levelId);
    return key && askToAttach(key, scene, levelId);
  },
};

function onKey(act: (key: Key) => unknown): Actions[string] {
  return ({ workspace: { draft } }) => draft.key && act(draft.key);
}

/** Shows the preview or, where there can be none, the field that is at fault. */
async function preview(workspace: Workspace, step: Workspace["step"] = "key"): Promise<void> {
  const { draft } = workspace;
  draft.seed ??= newSeed();
  draft.forgetWorld();
  await draft.refresh();
  workspace.step = draft.plan ? step : draft.problems.has("from") ? "rooms" : "setUp";
  workspace.select(undefined);
}

async function apply({ workspace, close }: Press): Promise<void> {
  const { draft } = workspace;
  await draft.refresh();
  const { plan, areas, scene, levelId, setUp } = draft;
  if (!plan) return;
  const named = [setUp.order.dungeon, draft.composed?.title, levelInName(scene?.name ?? "").dungeon];
  const key = await applyPlan({
    ...setUp.order,
    dungeon: named.find(Boolean) ?? t("Key.Unnamed"),
    sceneId: scene?.id ?? null,
    levelId,
    areas: draft.surveyor.mapless ? [] : areas.filter(({ dropped }) => !dropped),
    plan: { ...plan },
  });
  if (!key) return;
  draft.forgetPreview();
  workspace.step = "setUp";
  await close();
  await openKey(key);
}
