import { capitalised } from "../capitalised.js";
import { type Coinage, goldWorth, mainCoin } from "../money/coinage.js";
import { coinItem } from "../money/coins.js";
import { formatCoins } from "../money/format.js";
import { withoutDust } from "../money/rounding.js";
import { countItem } from "../treasure/describe.js";
import type { HoardItem } from "../treasure/hoard.js";
import { amountAt, pathsIn, textAt, valueAt } from "./data.js";
import { exchange, recoin } from "./exchange.js";
import { isPile, quantityPath, withQuantity } from "./items.js";
import type { ActorData, GameSystem, Inventory, ItemData, NewItem } from "./system.js";

/** Amounts rather than totals, so that a hand-out can be taken back. Paths start at the document. */
interface LootPlan {
  /** To an item's quantity or, with no `itemId`, to the actor's purse. */
  add: { itemId?: string; name: string; path: string; amount: number }[];
  create: NewItem[];
}

/** `kind` is the lot's, which some systems file goods under. `description` is HTML, and `real` copies of its Item. */
type Loot = HoardItem & { kind?: string; description?: string; real?: NewItem[] };

export function whyNoLoot({ inventory }: GameSystem, { type }: ActorData): "UnknownSystem" | "NoInventory" | null {
  if (!inventory) return "UnknownSystem";
  return inventory.holders.includes(type) ? null : "NoInventory";
}

/** How loot in `coinage` gets on to an actor's sheet at the same value. Ask `whyNoLoot` first. */
export function planLoot(system: GameSystem, actor: ActorData, loot: Loot[], coinage: Coinage): LootPlan {
  const plan: LootPlan = { add: [], create: [] };
  const { inventory } = system;
  if (!inventory) return plan;
  const purse = inventory.purse?.(actor) ?? {};

  for (const thing of loot.filter(({ quantity }) => quantity > 0)) {
    const price = exchange(thing.unitValue ?? 0, coinage, system.coinage);
    if (!thing.coin) {
      // Item Piles merges items of one name and type, whatever their prices.
      const inGold = formatCoins(price / goldWorth(system.coinage), mainCoin(system.coinage));
      const tagged = (item: NewItem) => (price && isPile(actor) ? { ...item, name: `${item.name} (${inGold})` } : item);
      const goods = goodsItem(inventory, thing, price);
      if (thing.real?.length) plan.create.push(...thing.real.map((item) => tagged(priced(inventory, item, goods))));
      else if (inventory.bundles) plan.create.push(tagged(bundle(inventory, thing, price)));
      else stack(plan, inventory, actor, tagged(goods));
      continue;
    }
    const [coin, quantity] = recoin(thing.quantity, price, system.coinage);
    const loose = coinItem(coin, quantity, system.coinage);
    if (purse[coin]) add(plan, { name: coin, path: `system.${purse[coin]}`, amount: quantity });
    else stack(plan, inventory, actor, inventory.coinItem?.(coin, quantity) ?? looseCoins(inventory, loose));
  }
  return plan;
}

/** Changes to an actor that make its sheet show its items. */
export function switchesFor({ inventory, monsterType }: GameSystem, actor: ActorData): Record<string, unknown> {
  const path = inventory?.monsterSwitch;
  return path && actor.type === monsterType && !valueAt(actor.system, path) ? { [`system.${path}`]: true } : {};
}

function goodsItem(
  inventory: Inventory,
  { name, quantity, weight, description = "", kind = "" }: Loot,
  price: number,
): NewItem {
  return inventory.item({ name: capitalised(name), quantity, price, weight, description, kind });
}

/** A real Item keeps its own price. One that has none takes the price that it was found at. */
function priced(inventory: Inventory, real: NewItem, goods: NewItem): NewItem {
  if (inventory.appraise(real.system).price > 0 || inventory.appraise(goods.system).price === 0) return real;
  const prices = inventory.price.map((field) => [field, goods.system[field]]);
  return { ...real, system: { ...real.system, ...Object.fromEntries(prices) } };
}

function bundle(inventory: Inventory, thing: Loot, price: number): NewItem {
  const { quantity, weight } = thing;
  const name = quantity === 1 ? thing.name : countItem(thing);
  return goodsItem(
    inventory,
    { ...thing, name, quantity: 1, weight: withoutDust(weight * quantity) },
    price * quantity,
  );
}

/** Coins that no purse takes become goods. A quantity must be whole, so dollars and cents make one bundle. */
function looseCoins(inventory: Inventory, coins: HoardItem): NewItem {
  const { quantity, unitValue } = coins;
  if (Number.isInteger(quantity)) return goodsItem(inventory, coins, unitValue ?? 1);
  return goodsItem(inventory, { ...coins, name: `${quantity} ${coins.plural}`, quantity: 1 }, quantity);
}

function add(plan: LootPlan, addition: LootPlan["add"][number]): void {
  const earlier = plan.add.find(({ itemId, path }) => itemId === addition.itemId && path === addition.path);
  if (earlier) earlier.amount = withoutDust(earlier.amount + addition.amount);
  else plan.add.push(addition);
}

function stack(plan: LootPlan, inventory: Inventory, actor: ActorData, item: NewItem): void {
  const path = quantityPath(inventory, item);
  const amount = amountAt(item, path);
  const alike = likeness(inventory, item);
  const itemId = [...(actor.items ?? [])].find(alike)?._id;
  const planned = plan.create.findIndex(alike);
  if (itemId) add(plan, { itemId, name: item.name, path, amount });
  else if (planned < 0) plan.create.push(item);
  else plan.create[planned] = withQuantity(inventory, item, amount + amountAt(plan.create[planned], path));
}

/** Coins stack by metal, whatever they are called. Goods stack when all that we would write is the same. */
function likeness(inventory: Inventory, item: NewItem): (other: ItemData) => boolean {
  const coin = inventory.coinOf?.(item);
  if (coin) return (other) => inventory.coinOf?.(other) === coin;
  const paths = pathsIn(item).filter((path) => path !== quantityPath(inventory, item) && textAt(item, path));
  return (other) => paths.every((path) => textAt(other, path) === textAt(item, path));
}
