// No one signal is enough to see every defeat, so all of them lead to `noteFall`, which may hear of one many times.
import { isExecutor, onTakingCharge } from "../../commands/executor.js";
import { guarded } from "../../common/errors.js";
import { fellStamp } from "../../records/loot/marks.js";
import { hitPointsIn, isDefeated, isFoe, showsDefeat, tokenOf } from "../../world/loot/defeat.js";

type Token = TokenDocument.Implementation | null | undefined;

/** Only the tab in charge loads this, and it does so as it takes charge. */
const falls = () => import("./falls.js");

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
  Hooks.on(
    "deleteCombat",
    guarded(async (combat: Combat.Implementation) => isExecutor() && (await falls()).noteCombatEnd(combat)),
  );
  onTakingCharge(async () => (await falls()).catchUp());
}

function bearerOf({ parent }: ActiveEffect.Implementation): Token {
  return parent instanceof Actor ? tokenOf(parent) : null;
}

function stampFall(token: Token, target: object): void {
  if (!token?.actor || !isFoe(token)) return;
  const stamp = { flags: fellStamp.flags(token.actor.uuid) };
  if (target instanceof ActiveEffect) target.updateSource(stamp);
  else foundry.utils.mergeObject(target, stamp);
}

async function noteIfDefeated(token: Token): Promise<void> {
  if (token && isExecutor() && isDefeated(token)) (await falls()).noteFall(token);
}
