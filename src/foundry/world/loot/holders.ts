// Who can be given loot.
import { isPile } from "../../../systems/items.js";
import { whyNoLoot } from "../../../systems/plan-loot.js";
import type { GameSystem } from "../../../systems/system.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { currentSystem } from "../monsters/current-system.js";

/** The game system, with what its own settings and language change about purses and items. */
export function systemAsSet(): GameSystem {
  const system = currentSystem();
  const { inventory } = system;
  // Only Savage Worlds has such settings, and the types want the namespace spelt out.
  const setting = (key: string) =>
    game.settings.settings.has(`swade.${key}`) ? game.settings.get("swade", key) : undefined;
  return {
    ...system,
    inventory: inventory && { ...inventory, ...inventory.under?.(setting, (key) => game.i18n.localize(key)) },
  };
}

export function canHold(actor: Actor.Implementation): boolean {
  return whyNoLoot(currentSystem(), actor) === null;
}

export function requireHolder(actor: Actor.Implementation): Actor.Implementation {
  const problem = whyNoLoot(currentSystem(), actor);
  if (problem) throw new UserError(t(`Loot.Errors.${problem}`, { actor: actor.name }));
  return actor;
}

export function systemProblem(): string | undefined {
  return currentSystem().inventory ? undefined : t("Loot.Errors.UnknownSystem");
}

/** A compendium's actors are templates, and get no loot. */
export async function findActor(uuid: string): Promise<Actor.Implementation | undefined> {
  const actor = await documentAt(uuid);
  return actor instanceof Actor && !actor.pack ? actor : undefined;
}

export async function actorAt(uuid: string): Promise<Actor.Implementation> {
  const actor = await findActor(uuid);
  if (!actor) throw new UserError(t("Loot.Errors.NoActor"));
  return actor;
}

/** The characters that a user may take loot for, their own first. */
export function charactersOf(user: User.Stored): Actor.Implementation[] {
  const { characterTypes } = currentSystem();
  const isOwn = (actor: Actor.Implementation) => Number(actor.id === user.character?.id);
  return game.actors
    .filter((actor) => characterTypes.includes(actor.type) && !isPile(actor) && canHold(actor))
    .filter((actor) => actor.testUserPermission(user, "OWNER"))
    .sort((a, b) => isOwn(b) - isOwn(a));
}
