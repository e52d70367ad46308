// What counts as defeat. The client that causes one stamps it with the victim's UUID, in the same write.
// A GM who connects later finds the stamp; an old corpse has none, and a copied one has another's.
import { isMonster } from "../../../systems/index.js";
import { fellStamp, lootedMark, sceneOptOut } from "../../records/loot/marks.js";
import { lootOptions } from "../../records/loot/options.js";
import { currentSystem } from "../monsters/current-system.js";

/** NaN where they are not a number, so that every comparison fails. */
export function hitPointsIn(actorOrChanges: object): number {
  const path = currentSystem().hitPoints;
  return path ? parseFloat(String(foundry.utils.getProperty(actorOrChanges, `system.${path}`))) : NaN;
}

export function showsDefeat({ statuses, disabled }: ActiveEffect.Implementation): boolean {
  const defeats = [CONFIG.specialStatusEffects.DEFEATED, ...(currentSystem().defeatStatuses ?? [])];
  return !disabled && defeats.some((status) => statuses.has(status));
}

export function combatantsOf(token: TokenDocument.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((combatant) => combatant.token === token));
}

/** Hit points count only when they fell: many monsters are stored with none. */
export function isDefeated(token: TokenDocument.Implementation, { stampedOnly = false } = {}): boolean {
  const { actor } = token;
  if (!actor) return false;
  const isStamped = (document: { flags: object }) => fellStamp.read({ flags: document.flags }) === actor.uuid;
  const signs = [...actor.effects.filter(showsDefeat), ...combatantsOf(token).filter(({ defeated }) => defeated)];
  return signs.some((sign) => !stampedOnly || isStamped(sign)) || (hitPointsIn(actor) <= 0 && isStamped(actor));
}

/** An unlinked token's actor has that token alone; a world actor's unlinked copies live their own lives. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  if (actor.token) return actor.token;
  const linked = actor.getDependentTokens().filter((token) => token.actorLink && token.id);
  return (
    linked.find((token) => combatantsOf(token).length > 0) ?? linked.find((token) => token.parent?.active) ?? linked[0]
  );
}

/** A monster that is nobody's friend and has not been looted, where loot is gathered at all. */
export function isFoe(token: TokenDocument.Implementation): boolean {
  const { actor, parent: scene } = token;
  if (!actor || !scene || lootOptions.read().when === "off" || sceneOptOut.isOn(scene)) return false;
  if (token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || lootedMark.read(token) === actor.uuid) return false;
  // Some GMs let everyone own the monsters, so that players can apply damage.
  const isEveryonesFoe =
    token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE &&
    actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const system = currentSystem();
  return (!actor.hasPlayerOwner || isEveryonesFoe) && !system.isFollower?.(actor) && isMonster(system, actor);
}
