// Documents refer to each other through these tables, which keeps their files free of import cycles.
import type { DocumentName } from "../../common/protocol.js";
import { session } from "../core/session.js";
import { violation } from "../core/violation.js";
import { Collection } from "./collection.js";
import type { CompendiumCollection } from "./compendium.js";
import type { BaseDocument } from "./document.js";
import type { User } from "./user.js";

export interface Sheet {
  render(options?: object | boolean): Promise<unknown>;
}

export const documentClasses = new Map<DocumentName, typeof BaseDocument>();
export const collections = new Map<DocumentName, Collection<BaseDocument>>();
export const packs = new Collection<CompendiumCollection>();
export const modules = new Collection<{ id: string; active: boolean }>();
/** Effects that their actor's `statuses` does not show yet. */
export const uncountedEffects = new Set<unknown>();
export const sheetMakers = new Map<DocumentName, (document: never) => Sheet>();

export const classOf = (type: DocumentName): typeof BaseDocument =>
  documentClasses.get(type) ?? violation(`the sandbox has no ${type} documents`);

export function collectionOf<T = BaseDocument>(type: DocumentName): Collection<T> {
  return (collections.get(type) ??
    violation(`there is no world collection of ${type} documents`)) as unknown as Collection<T>;
}

export const currentUser = (): User => collectionOf<User>("User").get(session.userId) as User;
