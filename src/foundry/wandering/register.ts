import { addLauncher } from "../launchers.js";
import { wanderingCheck } from "./check.js";

export function registerWandering(): void {
  addLauncher({
    id: "wandering",
    icon: "fa-paw",
    label: "HOARDWRIGHT.Wandering.Check",
    sceneControl: wanderingCheck,
    keybinding: { run: wanderingCheck },
  });
}
