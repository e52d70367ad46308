// Works out what giving a hoard to an actor would change. Nothing here writes.
import type { Gain, Gift } from "../../loot/stash.js";
import { amountAt } from "../../systems/data.js";
import { quantityPath } from "../../systems/items.js";
import { planLoot, whyNoLoot } from "../../systems/plan-loot.js";
import type { NewItem } from "../../systems/system.js";
import type { Hoard } from "../../treasure/hoard.js";
import { UserError } from "../errors.js";
import { t } from "../i18n.js";
import { currentSystem } from "../monsters/current-system.js";
import { itemForMagic, realItem } from "./real-items.js";

/** Part of a stash, and who is to have it. Without an actor it is discarded. */
export interface Portion {
  actor?: Actor.Implementation;
  hoard: Hoard;
  identified?: boolean;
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
  const actor = await fromUuid(uuid);
  return actor instanceof Actor && !actor.pack ? actor : undefined;
}

export async function actorAt(uuid: string): Promise<Actor.Implementation> {
  const actor = await findActor(uuid);
  if (!actor) throw new UserError(t("Loot.Errors.NoActor"));
  return actor;
}

export async function planGift({ actor, hoard, identified = false }: Portion): Promise<Gift> {
  const gift = { id: foundry.utils.randomID(), actor: actor?.uuid, name: actor?.name ?? "", hoard, gains: [] };
  const system = currentSystem();
  const { inventory } = system;
  if (!actor || !requireHolder(actor) || !inventory) return gift;

  const plain = [];
  const made: NewItem[] = [];
  for (const { kind, items } of hoard.lots) {
    for (const item of items) {
      const real = await realItem(inventory, item.uuid, item.quantity);
      if (real) made.push(real);
      else plain.push({ ...item, kind });
    }
  }
  for (const magic of hoard.magic) made.push(await itemForMagic(inventory, magic, identified));

  // Source data, since prepared data includes what effects add.
  const { add, create } = planLoot(system, actor.toObject(), plain, hoard.coinage);
  const added = add.map((gain) => ({ ...gain, name: actor.items.get(gain.itemId ?? "")?.name ?? gain.name }));
  const created = [...create, ...made].map((data): Gain => {
    const path = quantityPath(inventory, data);
    const itemId = foundry.utils.randomID();
    return { itemId, name: data.name, path, amount: amountAt(data, path), made: true, data: { ...data } };
  });
  return { ...gift, gains: [...added, ...created] };
}
