import { LAUNCHERS } from "./launchers.js";
import { iconButton } from "../apps/button.js";

export function offerInTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    if (!game.user.isGM || element.querySelector(".hoardwright-hud")) return;
    for (const { icon, label, tokenHud } of LAUNCHERS) {
      if (!tokenHud) continue;
      const button = iconButton(icon, "", () => tokenHud(hud.document));
      button.className = "control-icon hoardwright-hud";
      button.ariaLabel = button.dataset.tooltip = game.i18n.localize(label);
      element.querySelector(".col.left")?.append(button);
    }
  });
}
