import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";
import { LAUNCHERS } from "./launchers.js";

export function offerInActorSheets(): void {
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, entries) => {
    // The types call `entries` one entry; Foundry passes the list.
    if (!game.user.isGM || !Array.isArray(entries)) return;
    for (const { id, icon, label, actorSheet, suitsGame } of LAUNCHERS) {
      if (!actorSheet || suitsGame?.() === false) continue;
      const onClick = guarded(() => actorSheet(sheet.document));
      entries.push({ action: `${MODULE_ID}-${id}`, icon: `fa-solid ${icon}`, label, onClick });
    }
  });
}
