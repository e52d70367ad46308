import * as v from "valibot";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { actorAt, systemAsSet } from "../../world/loot/holders.js";
import { unpacked } from "../../world/loot/plan-gift.js";
import { magicItems } from "../../world/loot/real-items.js";
import { successorId } from "../../world/loot/receipts.js";
import { standInsOn } from "../../world/loot/stand-ins.js";
import { defineCommand } from "../command.js";

/** Swaps a stand-in for the real thing. That comes first, under ids that a second attempt and Undo both find. */
export const identifyLoot = defineCommand({
  from: "gm",
  input: v.object({ actor: v.string(), item: v.string() }),
  async run({ actor: uuid, item }) {
    const actor = await actorAt(uuid);
    const { inventory } = systemAsSet();
    const standIn = standInsOn(actor).find(({ id }) => id === item);
    if (!inventory || !standIn) throw new UserError(t("Loot.Identify.None", { actor: actor.name }));

    let copy = 0;
    const real = unpacked(inventory, await magicItems(inventory, standIn.magic, true), () => successorId(item, copy++));
    const missing = () => real.filter(({ _id }) => !actor.items.has(_id));
    if (missing().length > 0) await actor.createEmbeddedDocuments("Item", missing(), { keepId: true });
    written(missing().length === 0);
    await actor.deleteEmbeddedDocuments("Item", [item]).catch(async (error: unknown) => {
      await actor.deleteEmbeddedDocuments(
        "Item",
        real.map(({ _id }) => _id),
      );
      throw error;
    });
  },
});
