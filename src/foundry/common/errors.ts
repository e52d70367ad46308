import { InputError } from "../../input.js";
import { t } from "./i18n.js";

/** Something the user can put right. Its message is already translated. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return t(error instanceof InputError ? "Errors.Input" : "Errors.Unexpected", { cause });
}

/** Notifications are HTML, and messages often hold names that users typed. */
export function notify(kind: "info" | "warn" | "error", message: string): void {
  ui.notifications[kind](foundry.utils.escapeHTML(message), { console: false });
}

export function report(error: unknown): void {
  const expected = error instanceof UserError || error instanceof InputError;
  if (!expected) console.error(error);
  notify(expected ? "warn" : "error", messageOf(error));
}

/** Wraps what a click or a hook starts: nobody awaits those, so a failure would otherwise go unseen. */
export function guarded<This, Args extends unknown[]>(action: (this: This, ...args: Args) => unknown) {
  return async function (this: This, ...args: Args): Promise<void> {
    try {
      await action.apply(this, args);
    } catch (error) {
      report(error);
    }
  };
}

export function requireGM(): void {
  if (!game.user.isGM) throw new UserError(t("Errors.OnlyGM"));
}
