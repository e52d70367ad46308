import { h, iconButton } from "../applications/dom.js";
import type { Token } from "../core/canvas.js";
import { CONFIG } from "../core/config.js";
import { addToCombat } from "../documents/combat.js";
import type { TokenDocument } from "../documents/token.js";
import { type Content, View } from "./view.js";

export class TokenHUD extends View {
  declare object: Token;

  get document(): TokenDocument {
    return this.object.document;
  }

  async bind(token: Token): Promise<void> {
    this.object = token;
    await this.render({ force: true });
    const {
      left = 0,
      top = 0,
      width = 0,
    } = document.querySelector(`#board [data-token-id="${token.id}"]`)?.getBoundingClientRect() ?? {};
    Object.assign(this.element.style, { left: `${left + width / 2}px`, top: `${top}px`, gap: `${width + 8}px` });
  }

  draw(): Content {
    const token = this.document;
    const control = (name: string, label: string, click: () => unknown) =>
      iconButton(`fa-solid fa-${name}`, label, { class: "control-icon", click });
    return [
      h(
        "div.col.left",
        {},
        control("user", "Open Actor", () => token.actor?.sheet?.render({ force: true })),
      ),
      h(
        "div.col.right",
        {},
        control("eye", "Toggle Visibility", () => token.update({ hidden: !token.hidden })),
        control("skull", "Toggle Dead", () =>
          token.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true }),
        ),
        control("hand-fist", "Add to Combat", () => addToCombat([token])),
      ),
    ];
  }
}
