import { meetWanderers } from "../../commands/wandering/check.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { reread } from "../../records/key/record.js";
import { type Encounter, encounterFlag } from "../../records/wandering/wanderers.js";
import { drawnAsButton } from "../button.js";
import { openHandOut } from "../loot/hand-out.js";
import { placeWanderers } from "./place.js";

export const WANDERING_MARKERS = {
  "wander-anyway": drawnAsButton("fa-dice", (argument) => {
    const [id = "", sceneId] = argument.split("-");
    return meetWanderers(reread({ id, sceneId: sceneId || null }));
  }),
  "wander-place": drawnAsButton("fa-location-dot", (cardId) => placeWanderers(encounterOn(cardId))),
  "wander-pockets": drawnAsButton("fa-coins", (cardId) => {
    const { title, pockets } = encounterOn(cardId);
    return pockets && openHandOut({ id: cardId, title, hoard: pockets });
  }),
};

function encounterOn(cardId: string): Encounter {
  const encounter = encounterFlag.read(game.messages.get(cardId) ?? {});
  if (!encounter) throw new UserError(t("Wandering.CardGone"));
  return encounter;
}
