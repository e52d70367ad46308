import * as v from "valibot";
import type { OwnCodes } from "../../monsters/codes.js";
import { storedSetting } from "../stored.js";

export const codeSchema = v.pipe(v.string(), v.regex(/^[A-Z]{6}$/));

export const storedCodes = storedSetting("monster-codes", v.record(v.string(), codeSchema), {});

let codes: OwnCodes | undefined;
storedCodes.watch(() => (codes = undefined));

/** The same object until the table changes, so that its names are indexed once. */
export function ownCodes(): OwnCodes {
  return (codes ??= storedCodes.read());
}
