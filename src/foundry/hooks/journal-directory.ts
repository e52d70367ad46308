import { LAUNCHERS } from "../launchers.js";
import { iconButton } from "../markers.js";

export function offerInJournalDirectory(): void {
  Hooks.on("renderJournalDirectory", (_directory, element) => {
    if (!game.user.isGM || element.querySelector(".hoardwright-launchers")) return;
    const buttons = Object.assign(document.createElement("div"), { className: "hoardwright hoardwright-launchers" });
    for (const { icon, label, journalDirectory } of LAUNCHERS) {
      if (journalDirectory) buttons.append(iconButton(icon, game.i18n.localize(label), journalDirectory));
    }
    (element.querySelector(".header-actions") ?? element.querySelector(".directory-footer"))?.append(buttons);
  });
}
