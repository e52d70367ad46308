// Collects the falls that this tab hears of while it is in charge, and has them gathered a few at a time.
import { isExecutor } from "../../commands/executor.js";
import { type InputOf, send } from "../../commands/send.js";
import { guarded, notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { sparedMark } from "../../records/loot/marks.js";
import { combatantsOf, isDefeated } from "../../world/loot/defeat.js";
import { foeOf, givesLoot } from "../../world/loot/foes.js";
import { needsGathering } from "../../world/loot/ledger.js";
import { unlootedTokens } from "../../world/loot/unlooted.js";

/** Milliseconds. A fireball's victims are updated one after another; this pause gathers them into one write. */
const LULL = 250;

/** Falls that are not yet known to be in the ledger, by foe. */
const falls = new Map<string, InputOf<"gatherLoot">["falls"][number]>();
const standing = new Set<string>();

const gatherSoon = foundry.utils.debounce(guarded(gather), LULL);

/** The foe is read now, because another module may clear the corpse away. */
export function noteFall(token: TokenDocument.Implementation, combat = combatantsOf(token)[0]?.parent): void {
  const foe = givesLoot(token) && foeOf(token);
  const place = (combat ?? token.parent)?.uuid;
  if (!foe || !place || falls.has(foe.uuid)) return;
  falls.set(foe.uuid, { foe, place });
  gatherSoon();
}

export function noteCombatEnd(combat: Combat.Implementation): void {
  for (const { token, defeated } of combat.combatants) {
    if (!token?.actor) continue;
    if (!defeated && !isDefeated(token)) standing.add(token.actor.uuid);
    else if (sparedMark.read(token) !== token.actor.uuid) noteFall(token, combat);
  }
  gatherSoon();
}

export function catchUp(): void {
  for (const token of unlootedTokens()) void guarded(noteFall)(token);
  gatherSoon();
}

async function gather(): Promise<void> {
  const sent = { falls: [...falls.values()], standing: [...standing] };
  // A tab that has taken over finds these falls by their stamps.
  const isDue = isExecutor() && (sent.falls.length > 0 || needsGathering());
  const problems = isDue ? await send("gatherLoot", sent) : [];
  for (const cause of problems) notify("error", t("Loot.Errors.Interrupted", { cause }));
  if (problems.length > 0) return;
  for (const { foe } of sent.falls) falls.delete(foe.uuid);
  for (const uuid of sent.standing) standing.delete(uuid);
}
