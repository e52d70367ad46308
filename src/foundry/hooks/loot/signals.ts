// No one signal is enough to see every defeat, so all of them lead to `noteFall`, which may hear of one many times.
import { guarded } from "../../common/errors.js";
import { onTakingCharge } from "../../commands/executor.js";
import { noteCombatEnd, noteFall, sweepSoon } from "../../commands/loot/auto-loot.js";
import { fellStamp, hitPointsIn, isDefeated, showsDefeat, tokenOf } from "../../world/loot/defeat.js";
import { givesLoot } from "../../world/loot/foes.js";

type Token = TokenDocument.Implementation | null | undefined;

export function watchForDefeat(): void {
  // A guarded listener does its work at once and returns a promise, which never cancels the write.
  const [stamp, note] = [guarded(stampFall), guarded(noteIfDefeated)];

  Hooks.on("preUpdateActor", (actor, changed) => {
    if (hitPointsIn(changed) <= 0 && hitPointsIn(actor) > 0) void stamp(tokenOf(actor), changed);
  });
  Hooks.on("preUpdateToken", (token, { delta }) => {
    if (delta && hitPointsIn(delta) <= 0 && hitPointsIn(token.actor ?? {}) > 0) void stamp(token, delta);
  });
  Hooks.on("preUpdateCombatant", (combatant, changed) => {
    if (changed.defeated) void stamp(combatant.token, changed);
  });
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (showsDefeat(effect)) void stamp(bearerOf(effect), effect);
  });

  Hooks.on("updateActor", (actor, changed) => {
    // Some systems roll hit points without storing them, so a fall to 0 can change nothing but the stamp.
    if (hitPointsIn(changed) <= 0 || fellStamp.isOn(Object(changed))) void note(tokenOf(actor));
  });
  Hooks.on("updateToken", (token, { delta }) => {
    if (delta && (hitPointsIn(delta) <= 0 || "effects" in delta)) void note(token);
  });
  Hooks.on("updateCombatant", (combatant, changed) => {
    if (changed.defeated) void note(combatant.token);
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect"] as const) {
    Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
      if (showsDefeat(effect)) void note(bearerOf(effect));
    });
  }
  Hooks.on("deleteCombat", guarded(noteCombatEnd));
  onTakingCharge(catchUp);
}

function bearerOf({ parent }: ActiveEffect.Implementation): Token {
  return parent instanceof Actor ? tokenOf(parent) : null;
}

function stampFall(token: Token, target: object): void {
  if (!token?.actor || !givesLoot(token)) return;
  const stamp = { flags: fellStamp.flags(token.actor.uuid) };
  if (target instanceof ActiveEffect) target.updateSource(stamp);
  else foundry.utils.mergeObject(target, stamp);
}

function noteIfDefeated(token: Token, stampedOnly = false): void {
  if (token && isDefeated(token, { stampedOnly })) noteFall(token);
}

function catchUp(): void {
  for (const { tokens } of game.scenes) for (const token of tokens) void guarded(noteIfDefeated)(token, true);
  sweepSoon();
}
