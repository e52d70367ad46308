import { send } from "../../commands/send.js";
import { encounterOn } from "../../world/wandering/encounter.js";
import { drawnAsButton } from "../button.js";
import { byKeyboard } from "../key/by-keyboard.js";
import { openHandOut } from "../loot/hand-out.js";
import { tellNews } from "../news.js";
import { checkLevel } from "./check.js";
import { addToCombat, askWhereToPlace } from "./place.js";

export const WANDERING_MARKERS = byKeyboard({
  // The first release's cards name the key's scene too.
  "wander-anyway": drawnAsButton("fa-dice", (key) => checkLevel({ id: key.replace(/-.*/, "") }, "sendWanderers")),
  "wander-reset": drawnAsButton("fa-hourglass-start", async (keyId) => tellNews(await send("resetTurns", { keyId }))),
  "wander-place": drawnAsButton("fa-location-dot", askWhereToPlace),
  "wander-fight": drawnAsButton("fa-shield-halved", addToCombat),
  "wander-morale": drawnAsButton("fa-flag", (cardId) => send("rollWanderersMorale", { cardId })),
  "wander-pockets": drawnAsButton("fa-coins", (cardId) => {
    const { title, pockets } = encounterOn(cardId);
    return pockets && openHandOut({ id: cardId, title, hoard: pockets });
  }),
});
