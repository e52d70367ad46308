// Works out what giving a hoard to an actor would change. Nothing here writes.
import type { Gain, Gift } from "../../../loot/stash.js";
import { amountAt } from "../../../systems/data.js";
import { quantityPath } from "../../../systems/items.js";
import { planLoot, whyNoLoot } from "../../../systems/plan-loot.js";
import type { GameSystem } from "../../../systems/system.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { derivedId, documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { currentSystem } from "../monsters/current-system.js";
import { magicItems, realItems } from "./real-items.js";

/** Part of a stash, and who is to have it. Without an actor it is discarded. */
export interface Portion {
  actor?: Actor.Implementation;
  hoard: Hoard;
  identified?: boolean;
}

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

/** Its ids come from `occasion`, so that two tabs that both make this gift leave one receipt and one set of items. */
export async function planGift({ actor, hoard, identified = false }: Portion, occasion: string): Promise<Gift> {
  const id = derivedId(JSON.stringify([occasion, actor?.uuid, hoard]));
  const gift = { id, actor: actor?.uuid, name: actor?.name ?? "", hoard, gains: [] };
  const system = systemAsSet();
  const { inventory } = system;
  if (actor) requireHolder(actor);
  if (!actor || !inventory) return gift;

  const loot = [];
  for (const { kind, items } of hoard.lots) {
    for (const item of items) loot.push({ ...item, kind, real: await realItems(inventory, item.uuid, item.quantity) });
  }
  // Source data, since prepared data includes what effects add.
  const { add, create } = planLoot(system, actor.toObject(), loot, hoard.coinage);
  for (const magic of hoard.magic) create.push(...(await magicItems(inventory, magic, identified)));

  const created = create.map((data, line): Gain => {
    const path = quantityPath(inventory, data);
    const itemId = derivedId(`${id} ${line}`);
    return { itemId, name: data.name, path, amount: amountAt(data, path), made: true, data: { ...data } };
  });
  return { ...gift, gains: [...add, ...created] };
}
