import { LAUNCHERS } from "./launchers.js";
import { iconButton } from "../apps/button.js";

export function offerInDirectories(): void {
  Hooks.on("renderJournalDirectory", (_directory, element) => addButtons(element, "journalDirectory"));
  Hooks.on("renderRollTableDirectory", (_directory, element) => addButtons(element, "tableDirectory"));
}

function addButtons(directory: HTMLElement, place: "journalDirectory" | "tableDirectory"): void {
  if (!game.user.isGM || directory.querySelector(".hoardwright-launchers")) return;
  const buttons = Object.assign(document.createElement("div"), { className: "hoardwright hoardwright-launchers" });
  for (const { icon, label, [place]: run } of LAUNCHERS) {
    if (run) buttons.append(iconButton(icon, game.i18n.localize(label), run));
  }
  (directory.querySelector(".header-actions") ?? directory.querySelector(".directory-footer"))?.append(buttons);
}
