import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { type WanderingParty, encounterRecord } from "../../records/wandering/wanderers.js";
import { requireKey, sceneOf } from "../key/keys.js";

export function encounterOn(cardId: string): WanderingParty {
  const encounter = encounterRecord.read(game.messages.get(cardId) ?? {});
  if (!encounter) throw new UserError(t("Wandering.CardGone"));
  return encounter;
}

/** Refuses where none of a card's wanderers is left to place. */
export function unplacedOn(cardId: string) {
  const encounter = encounterOn(cardId);
  const key = requireKey(encounter.key.id);
  const scene = sceneOf(key);
  if (!scene) throw new UserError(t("Key.SceneGone"));
  const unplaced = encounter.tokens.filter(({ id }) => !scene.tokens.has(id));
  if (unplaced.length === 0) throw new UserError(t("Wandering.AlreadyPlaced"));
  return { key, scene, encounter, unplaced };
}
