import { hashText } from "../../dice/random.js";

/** A document id that is the same wherever it is worked out, so that a repeated write finds the first. */
export function derivedId(text: string): string {
  return [0, 1, 2, 3].map((lane) => (hashText(text, lane) >>> 0).toString(36).padStart(4, "0").slice(-4)).join("");
}
