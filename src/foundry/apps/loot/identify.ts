import { amountAt } from "../../../systems/data.js";
import { quantityPath } from "../../../systems/items.js";

import { derivedId, written } from "../../common/documents.js";
import { notify, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { chooseOne } from "../window.js";
import { systemAsSet } from "../../world/loot/gifts.js";
import { magicItems, natureFlag } from "../../world/loot/real-items.js";

export async function identify(actor: Actor.Implementation): Promise<void> {
  const { inventory } = systemAsSet();
  if (!inventory) return;
  const held = (item: Item.Implementation) => amountAt(item, quantityPath(inventory, item));
  const standIns = actor.items.filter((item) => natureFlag.isOn(item) && held(item) > 0);
  if (standIns.length === 0) throw new UserError(t("Loot.Identify.None", { actor: actor.name }));
  const inWords = (item: Item.Implementation) => `${item.name}: ${natureFlag.read(item)?.name}`;
  const standIn = await chooseOne(t("Loot.Identify.Label"), t("Loot.Identify.Which"), standIns, inWords);
  const magic = standIn && natureFlag.read(standIn);
  if (!standIn || !magic) return;

  // The real thing comes first, under ids that a second attempt finds.
  const items = await magicItems(inventory, { ...magic, quantity: held(standIn) }, true);
  const real = items.map((item, copy) => ({ ...item, _id: derivedId(`${standIn.id} ${copy}`) }));
  const missing = () => real.filter(({ _id }) => !actor.items.has(_id));
  if (missing().length > 0) await actor.createEmbeddedDocuments("Item", missing(), { keepId: true });
  written(missing().length === 0);
  await standIn.delete().catch(async (error: unknown) => {
    await actor.deleteEmbeddedDocuments(
      "Item",
      real.map(({ _id }) => _id),
    );
    throw error;
  });
  notify("info", t("Loot.Identify.Done", { actor: actor.name, name: magic.name }));
}
