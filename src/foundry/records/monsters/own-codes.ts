import * as v from "valibot";
import { MOST_CODES, withCodes } from "../../../monsters/codes.js";
import type { OwnCodes } from "../../../monsters/codes.js";
import { meaningOf } from "../../../treasure/letters.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { oneAtATime } from "../../common/one-at-a-time.js";
import { settingRecord } from "../record.js";

export const codeSchema = v.pipe(v.string(), v.regex(/^[A-Z]{6}$/));

export const storedCodes = settingRecord({
  key: "monster-codes",
  version: 1,
  schema: v.record(v.string(), codeSchema),
  initial: {},
});

let codes: OwnCodes | undefined;
storedCodes.watch(() => (codes = undefined));

/** The same object until the table changes, so that its names are indexed once. */
export function ownCodes(): OwnCodes {
  return (codes ??= storedCodes.read());
}

const inTurn = oneAtATime();

/** The table is written whole, so each change waits for the one before. A null code removes its name. */
export function changeCodes(changes: Record<string, string | null>): Promise<void> {
  return inTurn(async () => {
    const changed = withCodes(storedCodes.read(), changes);
    if (Object.keys(changed).length > MOST_CODES) throw tooManyCodes();
    await storedCodes.write(changed);
  });
}

export function tooManyCodes(): UserError {
  return new UserError(t("Monsters.Codes.TooMany", { most: MOST_CODES.toLocaleString(game.i18n.lang) }));
}

/** "hardware, coins, ore, rations, weaponry, nothing" */
export function codeInWords(code: string): string {
  const kinds = [...code].map((letter) => meaningOf(letter)?.kind);
  return kinds.map((kind) => t(kind ? `Treasure.Kind.${kind}` : "Monsters.Codes.Nothing").toLowerCase()).join(", ");
}
