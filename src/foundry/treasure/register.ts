import { guarded } from "../errors.js";
import { addLauncher } from "../launchers.js";
import { exposeApi } from "../api.js";
import { selectedTokens } from "./foes.js";
import { HOARD_PARTIAL } from "./hoard-view.js";
import { activateOffer } from "./luck-card.js";
import { openTreasure } from "./open.js";

export function registerTreasure(): void {
  void guarded(() => foundry.applications.handlebars.loadTemplates([HOARD_PARTIAL]))();
  Hooks.on("renderChatMessageHTML", guarded(activateOffer));
  exposeApi();

  const open = () => openTreasure();
  const openFor = (actor: Actor.Implementation) => openTreasure({ actors: [actor] });
  addLauncher({
    id: "treasure",
    icon: "fa-coins",
    label: "HOARDWRIGHT.Treasure.Launch",
    sceneControl: open,
    journalDirectory: open,
    keybinding: { key: "KeyT", modifiers: ["ALT"], run: open },
    tokenHud: (token) => openTreasure({ tokens: selectedTokens().includes(token) ? selectedTokens() : [token] }),
    actorMenu: openFor,
    actorSheet: openFor,
  });
}
