import { addLauncher } from "../launchers.js";
import { openStocking } from "./open.js";

export function registerStocking(): void {
  const open = () => openStocking();
  addLauncher({
    id: "stocking",
    icon: "fa-dungeon",
    label: "HOARDWRIGHT.Stocking.Launch",
    sceneControl: open,
    journalDirectory: open,
    keybinding: { key: "KeyK", modifiers: ["ALT"], run: open },
    sceneMenu: openStocking,
  });
}
