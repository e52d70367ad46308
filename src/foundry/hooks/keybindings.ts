import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";
import { LAUNCHERS } from "./launchers.js";

export function offerKeybindings(): void {
  const { MODIFIER_KEYS } = foundry.helpers.interaction.KeyboardManager;
  for (const { id, label, keybinding } of LAUNCHERS) {
    if (!keybinding) continue;
    const { key, modifiers = [], run } = keybinding;
    game.keybindings.register(MODULE_ID, id, {
      name: label,
      restricted: true,
      editable: key ? [{ key, modifiers: modifiers.map((name) => MODIFIER_KEYS[name]) }] : [],
      onDown() {
        void guarded(run)();
        return true;
      },
    });
  }
}
