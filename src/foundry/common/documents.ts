import { hashText } from "../../dice/random.js";
import { UserError } from "./errors.js";
import { t } from "./i18n.js";

/** The `ownership` of what players must not see. */
export const gmOnly = () => ({ default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE });

/** A write resolves to nothing when another module's hook cancels it. */
export function written<Document>(document: Document | undefined): Document {
  if (!document) throw new UserError(t("Errors.Cancelled"));
  return document;
}

/** Null where the document, or its compendium, has gone. */
export async function documentAt(uuid: string): Promise<unknown> {
  return fromUuid(uuid).catch(() => null);
}

/** A document id that is the same wherever it is worked out, so that a repeated write finds the first. */
export function derivedId(text: string): string {
  return [0, 1, 2, 3].map((lane) => (hashText(text, lane) >>> 0).toString(36).padStart(4, "0").slice(-4)).join("");
}
