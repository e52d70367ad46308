import * as v from "valibot";
import { written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { sceneOf } from "../../world/key/keys.js";
import { isDefeated } from "../../world/loot/defeat.js";
import { defineCommand } from "../command.js";

/** Shows the players those of these tokens that still stand and, for a fight, adds them to the scene's combat. */
export const revealMonsters = defineCommand({
  from: "gm",
  input: v.object({ sceneId: v.nullable(v.string()), tokenIds: v.array(v.string()), fight: v.boolean() }),
  async run({ sceneId, tokenIds, fight }) {
    const scene = sceneOf({ sceneId });
    const tokens = tokenIds.flatMap((id) => scene?.tokens.get(id) ?? []).filter((token) => !isDefeated(token));
    if (!scene || tokens.length === 0) throw new UserError(t("Key.NoTokens"));

    const hidden = tokens.filter((token) => token.hidden).map(({ id }) => ({ _id: id, hidden: false }));
    if (hidden.length > 0) written((await scene.updateEmbeddedDocuments("Token", hidden))?.[0]);
    if (fight) await addToCombat(scene, tokens);
    return { news: [tCount(fight ? "Key.InCombat" : "Key.Revealed", tokens.length)] };
  },
});

/** Foundry's own way goes by the scene that this tab is viewing, which need not be the one of the GM who asked. */
async function addToCombat(scene: Scene.Stored, tokens: TokenDocument.Implementation[]): Promise<void> {
  const here = game.combats.filter((combat) => !combat.scene || combat.scene.id === scene.id);
  const combat =
    here.find(({ active }) => active) ??
    here[0] ??
    written(await Combat.implementation.create({ scene: scene.id, active: true }));
  const present = new Set(combat.combatants.map(({ token }) => token?.uuid));
  const joining = tokens
    .filter(({ uuid }) => !present.has(uuid))
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  if (joining.length === 0) return;
  // A game system has its say through the combat, but pf2e's drops every token that is not on this tab's canvas.
  const joined = scene.isView
    ? combat.createEmbeddedDocuments("Combatant", joining)
    : Combatant.implementation.createDocuments(joining, { parent: combat });
  written((await joined)?.[0]);
}
