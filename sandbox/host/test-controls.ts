import { shownNotifications } from "./applications/notifications.js";
import { idle, track } from "./core/activity.js";
import { canvas } from "./core/canvas.js";
import { connection, hangUp } from "./core/connection.js";
import { scriptedDice } from "./core/roll.js";
import { addToCombat } from "./documents/combat.js";
import { modules } from "./documents/registry.js";
import { actorsBuilt } from "./documents/token.js";
import { importExported } from "./interface/import-export.js";

/** The page's `sandbox` global. It is for tests: Foundry has nothing like it. */
export const testControls = {
  actorsBuilt,
  connection,
  hangUp,
  idle,
  track,
  scriptedDice,
  importExported,
  addToCombat,
  notifications: shownNotifications,
  activateModule: (id: string): void => modules.set(id, { id, active: true }),

  /** Selects every token of the viewed scene that has one of these names or ids, and no other. */
  select(...wanted: string[]): void {
    canvas.tokens.releaseAll();
    for (const token of canvas.tokens.placeables)
      if (wanted.includes(token.name) || wanted.includes(token.id ?? "")) token.control({ releaseOthers: false });
  },
};
