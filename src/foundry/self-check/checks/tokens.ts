import { valueAt, withValue } from "../../../systems/data.js";
import { creationOptions } from "../../commands/key/tokens.js";
import { written } from "../../common/documents.js";
import { currentLevel, tokenOnLevel } from "../../compat.js";
import { hitPointsIn, isDefeated } from "../../world/loot/defeat.js";
import { currentSystem } from "../../world/monsters/current-system.js";
import { factsOf } from "../../world/monsters/facts.js";
import type { SelfCheck, SelfChecks } from "../check.js";
import { findWeakestMonster, makeMonster } from "../monster.js";
import { ICON, makeScene } from "../scratch.js";

const OTHER_ICON = "icons/svg/trap.svg";

/** Tries something on a new, unlinked token. It is friendly, so that its fall gives no loot. */
function onToken(holds: (token: TokenDocument.Stored, base: Actor.Stored) => Promise<boolean>): SelfCheck {
  return async (scratch) => {
    const [scene, { actor: base }] = [await scratch.shared(makeScene), await scratch.shared(makeMonster)];
    const standing = { hidden: true, actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY };
    const draft = await base.getTokenDocument({ ...standing, ...tokenOnLevel(scene, currentLevel(scene)) });
    const data = withValue(draft.toObject(), "delta.img", ICON);
    const token = written((await scene.createEmbeddedDocuments("Token", [data], creationOptions(true)))?.[0]);
    return holds(token, base).finally(() => token.delete());
  };
}

export const TOKEN_CHECKS: SelfChecks = {
  async Monster(scratch) {
    const found = await scratch.shared(findWeakestMonster);
    return found && factsOf(found.actor)?.hd === found.listed.hd;
  },

  BaseActor: onToken(async (token, base) => token.actor?.token?.baseActor === base),

  NewDelta: onToken(async (token) => token.actor?.img === ICON),

  TokenActor: onToken(async (token, base) => {
    await token.actor?.update({ img: OTHER_ICON });
    return valueAt(token, "_source.delta.img") === OTHER_ICON && token.actor?.uuid === `${token.uuid}.Actor.${base.id}`;
  }),

  /** Its hit points are only read: some game systems tell the whole table when they reach 0. */
  Defeat: onToken(async (token) => {
    const path = factsOf(token.actor ?? {}) && currentSystem().hitPoints;
    const hasHitPoints = !path || valueAt(token.actor?.system, path) === null || hitPointsIn(token.actor ?? {}) >= 0;
    await token.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: true });
    return hasHitPoints && isDefeated(token);
  }),
};
