import { button, h, iconButton } from "../applications/dom.js";
import { canvas } from "../core/canvas.js";
import { activeCombat, addToCombat, type Combat } from "../documents/combat.js";
import { currentUser } from "../documents/registry.js";
import { type Content, View } from "./view.js";

export class CombatTracker extends View {
  get viewed(): Combat | null {
    return activeCombat();
  }

  draw(): Content {
    const { viewed } = this;
    const { isGM } = currentUser();
    const rows = (viewed?.combatants.filter(({ hidden }) => isGM || !hidden) ?? []).map((combatant) => {
      const skull = iconButton("fa-solid fa-skull", `Mark ${combatant.name} defeated`, {
        click: () => combatant.toggleDefeated(),
        "aria-pressed": String(combatant.isDefeated),
      });
      return h(
        `li.combatant.${combatant.isDefeated ? "defeated" : ""}`,
        { "data-combatant-id": combatant.id },
        h("span", {}, combatant.name),
        isGM && skull,
      );
    });
    const addSelected = () => addToCombat(canvas.tokens.controlled.map(({ document }) => document));
    const controls = [
      button("Add Selected Tokens", addSelected),
      viewed &&
        (viewed.started
          ? button("End Combat", () => viewed.delete())
          : button("Begin Combat", () => viewed.startCombat())),
    ];
    return [h("ol.combat-tracker", {}, ...rows), isGM && h("footer.action-buttons", {}, ...controls)];
  }
}
