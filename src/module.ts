import { exposeApi } from "./foundry/hooks/api.js";
import { announceChanges } from "./foundry/hooks/changes.js";
import { activateCards } from "./foundry/hooks/chat-cards.js";
import { lookAfterKeys } from "./foundry/hooks/keys.js";
import { watchForDefeat } from "./foundry/hooks/loot/signals.js";
import { drawMarkers } from "./foundry/hooks/markers.js";
import { offerMenus } from "./foundry/hooks/menus.js";
import { offerLaunchers } from "./foundry/hooks/offer-launchers.js";
import { tidyAfterSelfCheck } from "./foundry/hooks/self-check.js";
import { joinOtherTabs } from "./foundry/hooks/socket.js";
import { catchUpOnTreasure } from "./foundry/hooks/treasure.js";
import { registerSettings } from "./foundry/records/setting-keys.js";

Hooks.once("init", () => {
  registerSettings();
  exposeApi();
  joinOtherTabs();
  catchUpOnTreasure();
  offerLaunchers();
  offerMenus();
  drawMarkers();
  activateCards();
  // Keys come before defeats, because what has fallen is looked up in them.
  lookAfterKeys();
  watchForDefeat();
  announceChanges();
  tidyAfterSelfCheck();
});
