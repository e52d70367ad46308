import { send } from "../../commands/send.js";
import { notify, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { standInsOn } from "../../world/loot/stand-ins.js";
import { chooseOne } from "../dialogs.js";

/** For the systems that have no way of their own to identify an item. */
export async function askToIdentify(actor: Actor.Implementation): Promise<void> {
  const standIns = standInsOn(actor);
  if (standIns.length === 0) throw new UserError(t("Loot.Identify.None", { actor: actor.name }));
  const chosen = await chooseOne(
    t("Loot.Identify.Label"),
    t("Loot.Identify.Which"),
    standIns,
    ({ name, magic }) => `${name}: ${magic.name}`,
  );
  if (!chosen) return;
  await send("identifyLoot", { actor: actor.uuid, item: chosen.id });
  notify("info", t("Loot.Identify.Done", { actor: actor.name, name: chosen.magic.name }));
}
