// What stands in for a game system's start-up, and for what dnd5e and Shadowdark do to a new token.
import { type Data, getProperty } from "../../common/objects.js";
import { currentUser } from "../documents/registry.js";
import type { TokenDocument } from "../documents/token.js";
import { CONFIG } from "./config.js";
import { Hooks } from "./hooks.js";
import { Roll } from "./roll.js";
import { isContrary, session } from "./session.js";
import { settings } from "./settings.js";
import { dnd5eRolls } from "./system-rolls.js";

const hitPoints = ({ total }: Roll) => ({ "system.attributes.hp": { value: total, max: total } });

/** The system's `_preCreate`, which is awaited before the `preCreateToken` hook. */
export async function prepareToken(token: TokenDocument, options: Data): Promise<void> {
  if (session.system !== "dnd5e" || token.actorLink || token.baseActor?.type !== "npc") return;
  const formula = getProperty(token.baseActor.system, "attributes.hp.formula");
  const autoRoll = getProperty(options, "dnd5e.autoRollNPCHP") ?? settings.get("dnd5e", "autoRollNPCHP");
  if (!formula || autoRoll === "no") return;
  const roll = await new Roll(String(formula)).evaluate();
  if (autoRoll === "yes") await roll.toMessage({ flavor: "Roll Hit Points" });
  token.updateSource({ delta: hitPoints(roll) });
}

/** Every GM's tab does this, not only the one that made the token. */
async function rollLate({ actor }: TokenDocument): Promise<void> {
  if (!currentUser().isGM || actor?.type !== "NPC" || !settings.get("shadowdark", "rollNpcHpWhenAddedToScene")) return;
  const dice = Number(getProperty(actor.system, "level.value")) || 1;
  await actor.update(hitPoints(await new Roll(`${dice}d8`).evaluate()));
}

export function startSystem(): void {
  if (session.system === "dnd5e") {
    settings.register("dnd5e", "autoRollNPCHP", { scope: "world", type: String, default: "no" });
    settings.register("dnd5e", "rulesVersion", { scope: "world", type: String, default: "modern" });
    CONFIG.Item.compendiumIndexFields.push("system.container", "system.identifier");
    CONFIG.TextEditor.enrichers.push(dnd5eRolls);
  }
  if (session.system === "shadowdark") {
    settings.register("shadowdark", "rollNpcHpWhenAddedToScene", { scope: "world", type: Boolean, default: false });
    Hooks.on("createToken", rollLate);
  }
  if (isContrary("newDocumentsAreTouched"))
    Hooks.on("createToken", (token: TokenDocument, _: Data, userId: string) => {
      if (userId === session.userId) void token.update({ name: `${token.name} (new)` });
    });
}
