// What each part of the stocking window shows.
import { t, tCount } from "../../../common/i18n.js";
import { levelsOf } from "../../../compat.js";
import { ownThemes } from "../../../records/story/own-themes.js";
import { keyName, keyToAttach, roomsOf } from "../../../world/key/keys.js";
import { NO_STORY } from "../set-up.js";
import type { Workspace } from "../workspace.js";
import { editorView } from "./editor.js";
import { planView } from "./plan.js";
import { stepView } from "./steps.js";

export const VIEWS: Record<string, (workspace: Workspace) => object | Promise<object>> = {
  status: statusView,
  plan: planView,
  step: stepView,
  editor: editorView,
  footer: footerView,
};

export function titleView({ draft: { scene, levelId } }: Workspace): string {
  if (!scene) return t("Stocking.Title");
  const levels = levelsOf(scene);
  const floor = levels.length > 1 && levels.find(({ id }) => id === levelId)?.name;
  return t("Stocking.TitleOf", { scene: [scene.name, floor].filter(Boolean).join(", ") });
}

function statusView({ draft: { key, plan, scene, levelId } }: Workspace) {
  const original = scene && keyToAttach(scene, levelId);
  return {
    previewing: !!plan,
    original: original && keyName(original),
    key: key && {
      name: keyName(key),
      unfinished: !!key.unfinished,
      cleared: roomsOf(key).filter(({ cleared }) => cleared).length,
      undoes: t(`Stocking.Undo.${key.restocks.length > 0 ? "restock" : "apply"}`),
    },
  };
}

async function footerView({ draft: { areas, seed, setUp, composed }, step }: Workspace) {
  const themes = (await import("../../../../story/book.js")).listThemes(ownThemes.read());
  const rolled = !setUp.theme && themes.find(({ id }) => id === composed?.theme)?.name;
  return {
    rooms: tCount("Stocking.Counts.room", areas.filter(({ number }) => number).length),
    previewing: seed && (step === "key" || step === "story"),
    seed,
    theme: setUp.theme,
    themes: [
      { value: "", label: rolled ? t("Stocking.Themes.Rolled", { theme: rolled }) : t("Stocking.Themes.Any") },
      ...themes.map(({ id, name }) => ({ value: id, label: name })),
      { value: NO_STORY, label: t("Stocking.Themes.None") },
    ],
  };
}
