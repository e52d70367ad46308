import { type InputOf, send } from "../../commands/send.js";
import { notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { openHandOut } from "../loot/hand-out.js";

/** The party has found a cache: a luck cache is offered to the players, and a tally cache pays out at once. */
export async function resolveCache(cache: InputOf<"openCache">): Promise<void> {
  const outcome = await send("openCache", cache);
  if (outcome.state === "opened") await openHandOut(outcome.named);
  else if (outcome.state !== "paid") notify("info", t(`Treasure.Luck.State.${outcome.state}`));
}
