// Works out what giving a hoard to an actor would change.
import type { Gain } from "../../../loot/stash.js";
import { amountAt, withValue } from "../../../systems/data.js";
import { exchange } from "../../../systems/exchange.js";
import { quantityPath } from "../../../systems/items.js";
import { planLoot } from "../../../systems/plan-loot.js";
import type { ActorData, Inventory, NewItem } from "../../../systems/system.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { derivedId } from "../../common/documents.js";
import { paragraph } from "../../common/html.js";
import { systemAsSet } from "./holders.js";
import { magicItems, realItems } from "./real-items.js";

interface PlannedGift {
  id: string;
  hoard: Hoard;
  identified?: boolean;
}

/** Pass an actor's source data, since prepared data includes what effects add. A new item's gain has its `data`. */
export async function gainsOf(actor: ActorData, { id, hoard, identified = false }: PlannedGift): Promise<Gain[]> {
  const system = systemAsSet();
  const { inventory } = system;
  if (!inventory) return [];
  const loot = [];
  for (const { kind, items } of hoard.lots) {
    for (const item of items) {
      const description = item.text && paragraph(item.text);
      loot.push({ ...item, kind, description, real: await realItems(inventory, item) });
    }
  }
  const { add, create } = planLoot(system, actor, loot, hoard.coinage);
  for (const magic of hoard.magic) {
    const price = magic.price && exchange(magic.price, hoard.coinage, system.coinage);
    create.push(...(await magicItems(inventory, { ...magic, price }, identified)));
  }

  // An id follows from what the item is, so that planning the gift again after a crash finds each one's data.
  const seen = new Map<string, number>();
  const made = unpacked(inventory, create, ({ name, type, system }) => {
    const likeness = JSON.stringify([id, name, type, inventory.appraise(system).price]);
    seen.set(likeness, (seen.get(likeness) ?? 0) + 1);
    return derivedId(`${likeness} ${seen.get(likeness)}`);
  });
  const created = made.map(({ _id: itemId, ...data }): Gain => {
    const path = quantityPath(inventory, data);
    return { itemId, name: data.name, path, amount: amountAt(data, path), made: true, data };
  });
  return [...add, ...created];
}

/** Each item with an id, and after it what it contains. */
export function unpacked(
  inventory: Inventory,
  items: NewItem[],
  idFor: (item: NewItem) => string,
): (NewItem & { _id: string })[] {
  return items.flatMap(({ contents = [], ...item }) => {
    const _id = idFor(item);
    const inside = contents.map((each) => withValue(each, `system.${inventory.container}`, _id));
    return [{ ...item, _id }, ...unpacked(inventory, inside, idFor)];
  });
}
