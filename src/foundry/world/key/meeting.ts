// The dice of a meeting. They are Foundry's, but no card holds them as a roll: that would tell players of it.
import { REACTION_DICE, reactionOn } from "../../../systems/play/index.js";
import { t } from "../../common/i18n.js";

export async function secretRoll(formula: string): Promise<number> {
  return (await new Roll(formula).evaluate({ allowInteractive: false })).total;
}

/** "Reaction, 7 on 2d6: uncertain." */
export async function reactionInWords(): Promise<string> {
  const total = await secretRoll(REACTION_DICE);
  return t("Key.Reaction.Rolled", { total, dice: REACTION_DICE, reaction: t(`Key.Reaction.${reactionOn(total)}`) });
}
