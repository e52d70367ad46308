import { button, h } from "../applications/dom.js";
import { i18n } from "../core/i18n.js";
import { keybindings } from "../core/keybindings.js";
import { settings } from "../core/settings.js";
import { currentUser } from "../documents/registry.js";
import { type Content, View } from "./view.js";

export class Settings extends View {
  draw(): Content {
    const allowed = ({ restricted }: { restricted?: boolean }) => !restricted || currentUser().isGM;
    const menus = [...settings.menus.values()].filter(allowed).map(({ name, label, hint = "", type: Menu }) =>
      h(
        "section",
        {},
        h("h3", {}, i18n.localize(name)),
        button(i18n.localize(label), () => new Menu().render({ force: true })),
        h("p.hint", {}, i18n.localize(hint)),
      ),
    );
    const keys = [...keybindings.actions.values()]
      .filter(allowed)
      .flatMap(({ name, editable = [] }) => [
        h("dt", {}, i18n.localize(name)),
        h(
          "dd",
          {},
          editable.map(({ key, modifiers = [] }) => [...modifiers, key.replace("Key", "")].join(" + ")).join(", ") ||
            "none",
        ),
      ]);
    return [...menus, h("h3", {}, "Keys"), h("dl.facts", {}, ...keys)];
  }
}
