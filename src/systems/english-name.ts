import { textAt } from "./data.js";
import type { ItemData } from "./system.js";

/** The name before Babele translated it. */
export function englishName(item: Pick<ItemData, "name" | "flags">): string {
  return textAt(item.flags, "babele.originalName") || item.name;
}
