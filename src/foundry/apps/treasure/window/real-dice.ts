import { Random } from "../../../../dice/random.js";
import type { Dice } from "../../../../dice/roller.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { purposeLabel } from "../../../world/treasure/hoard-view.js";
import type { Ask } from "./ask.js";

/** These dice come after all the others, so that a GM may stop short of them and leave them to the seed. */
const OPTIONAL = ["precious", "factor", "gem", "jewel", "fortune"];

class OutOfFaces extends Error {}

/** Rolls with the faces that the GM typed, or says beside the field which die comes next. */
export function rollTyped<Result>(typed: string, seed: string, ask: Ask, roll: (dice: Dice) => Result) {
  const words = typed.match(/[^\s,;+]+/g) ?? [];
  const seeded = new Random(`${seed}/rest`);
  let place = 0;
  let next: string | undefined;

  const dice: Dice = {
    roll(sides, purpose, whose) {
      const word = words[place++];
      if (word === undefined) {
        const die = t("Treasure.Notes.Die", { place, sides, purpose: purposeLabel(purpose) });
        next ??= whose ? t("Treasure.Notes.Whose", { die, whose }) : die;
        if (OPTIONAL.includes(purpose)) return seeded.roll(sides);
        throw new OutOfFaces();
      }
      // A real d10 shows 0 for ten, and percentile dice 00 for a hundred.
      const face = /^0+$/.test(word) && (sides === 10 || sides === 100) ? sides : Number(word);
      if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
      throw new UserError(t("Treasure.Errors.Face", { place, sides, word: word.slice(0, 12) }));
    },
  };

  try {
    const result = roll(dice);
    if (place >= words.length) {
      ask.note(
        "faces",
        [t("Treasure.Notes.AllDice"), next ? t("Treasure.Notes.MoreDice", { die: next }) : []].flat().join(" "),
      );
      return result;
    }
    ask.problems.set("faces", t("Treasure.Errors.SpareDice", { used: place, typed: words.length }));
  } catch (error) {
    if (error instanceof UserError) ask.problems.set("faces", error.message);
    else if (!(error instanceof OutOfFaces)) throw error;
    else
      (ask.session.insisting ? ask.problems : ask.notes).set("faces", t("Treasure.Notes.NextDie", { die: next ?? "" }));
  }
  return undefined;
}
