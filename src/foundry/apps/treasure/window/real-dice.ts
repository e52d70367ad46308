import type { Dice } from "../../../../dice/roller.js";
import { withTypedDice } from "../../../../dice/typed.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { purposeLabel } from "../../../world/treasure/hoard-view.js";
import type { Ask } from "./ask.js";

/** Rolls with the faces that the GM typed, or says beside the field which die comes next. */
export function rollTyped<Result>(typed: string, ask: Ask, roll: (dice: Dice) => Result): Result | undefined {
  const words = typed.match(/[^\s,;+]+/g) ?? [];
  let place = 0;
  const checked = (dice: Dice): Dice => ({
    roll(sides, purpose) {
      const face = dice.roll(sides, purpose);
      const word = words[place++] ?? "";
      // A real d10 shows 0 for ten.
      if (sides === 10 && face === 0) return 10;
      if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
      throw new UserError(t("Treasure.Errors.Face", { place, sides, word: word.slice(0, 12) }));
    },
  });

  try {
    const outcome = withTypedDice(words.map(Number), (dice) => roll(checked(dice)));
    if ("needs" in outcome) {
      const { sides, purpose } = outcome.needs;
      const next = t("Treasure.Notes.NextDie", { place: place + 1, sides, purpose: purposeLabel(purpose) });
      (ask.session.insisting ? ask.problems : ask.notes).set("faces", next);
    } else if (place < words.length) {
      ask.problems.set("faces", t("Treasure.Errors.SpareDice", { used: place, typed: words.length }));
    } else {
      ask.note("faces", t("Treasure.Notes.AllDice"));
      return outcome.result;
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    ask.problems.set("faces", error.message);
  }
}
