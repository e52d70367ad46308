import { offerInActorSheets } from "./actor-sheet.js";
import { offerInActorMenu, offerInSceneMenu } from "./context-menus.js";
import { offerInDirectories } from "./directories.js";
import { offerKeybindings } from "./keybindings.js";
import { offerInSceneControls } from "./scene-controls.js";
import { offerInTokenHud } from "./token-hud.js";

export function offerLaunchers(): void {
  offerInSceneControls();
  offerInDirectories();
  offerInTokenHud();
  offerInActorMenu();
  offerInSceneMenu();
  offerInActorSheets();
  offerKeybindings();
}
