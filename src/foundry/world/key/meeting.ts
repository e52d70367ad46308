// The dice of a meeting. They are Foundry's, but no card holds them as a roll: that would tell players of it.
import { countOf } from "../../../monsters/names.js";
import { holdsOn, moraleCheckOf, REACTION_DICE, reactionOn } from "../../../systems/play/index.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { loadActors } from "./actors.js";

export async function secretRoll(formula: string): Promise<number> {
  return (await new Roll(formula).evaluate({ allowInteractive: false })).total;
}

/** "Reaction, 7 on 2d6: uncertain." */
export async function reactionInWords(): Promise<string> {
  const total = await secretRoll(REACTION_DICE);
  return t("Key.Reaction.Rolled", { total, dice: REACTION_DICE, reaction: t(`Key.Reaction.${reactionOn(total)}`) });
}

export function haveMorale(actors: Iterable<Actor.Implementation>): boolean {
  return [...actors].some((actor) => moraleCheckOf(game.system.id, actor));
}

/** A line for each group whose sheet has a score. */
export async function moraleInWords(groups: { name: string; count: number; uuid?: string }[]): Promise<string[]> {
  const actors = await loadActors(groups);
  const lines = [];
  for (const { name, count, uuid = "" } of groups) {
    const actor = actors.get(uuid);
    const check = actor && moraleCheckOf(game.system.id, actor);
    if (!check) continue;
    const total = await secretRoll(check.formula);
    const roll = { who: countOf(name, count), total, dice: check.formula, against: check.against };
    lines.push(t(holdsOn(check, total) ? "Key.Morale.Holds" : "Key.Morale.Breaks", roll));
  }
  if (lines.length === 0) throw new UserError(t("Key.Morale.None"));
  return lines;
}
