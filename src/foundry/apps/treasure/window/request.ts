import { InputError } from "../../../../input.js";
import { messageOf, UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { choice, text, toggle } from "../../../records/options.js";
import { defaultMethod } from "../../../world/treasure/house-rules.js";
import { METHOD_FORMS } from "../methods/index.js";
import { sharesForm } from "../methods/shares.js";
import { Ask } from "./ask.js";
import { rollTyped } from "./real-dice.js";
import type { TreasureSession } from "./session.js";

/** Reads the whole form. `roll` gives nothing while a field is wrong or real dice are still wanted. */
export function readRequest(session: TreasureSession) {
  const ask = new Ask(session);
  const method = ask.field("method", choice([...METHOD_FORMS.keys()], defaultMethod("window")));
  ask.note("method", t(`Treasure.Methods.${method}`));
  const form = METHOD_FORMS.get(method) ?? sharesForm;
  const plan = attempt(() => form.plan(ask));
  const isSound = ask.problems.size === 0;

  const typesDice = form.realDice && ask.field("realDice", toggle(false));
  const faces = typesDice ? ask.field("faces", text("")) : "";
  const seed = ask.text("seed").toLowerCase() || session.nextSeed;
  const chance = { ...session.chance, seed };

  function roll() {
    if (!plan || !isSound) return undefined;
    return attempt(() =>
      typesDice ? rollTyped(faces, seed, ask, (dice) => plan.roll({ ...chance, dice })) : plan.roll(chance),
    );
  }

  /** One method's fault, such as damaged settings, must leave the others within reach. */
  function attempt<Result>(step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UserError)) throw error;
      ask.problems.set("method", messageOf(error));
    }
  }
  return { ask, method, plan, isSound, typesDice, roll };
}
