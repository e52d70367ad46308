import { textAt } from "./data.js";

/** "2014" or "2024" in dnd5e, and empty elsewhere. */
export const editionOf = ({ system }: { system?: unknown }) => textAt(system, "source.rules");

/** Items or actors, with those of one edition of the game's rules before the rest. */
export function editionFirst<Entry extends { system?: unknown }>(entries: Entry[], edition: string): Entry[] {
  const isCurrent = (entry: Entry) => Number(editionOf(entry) === edition);
  return entries.toSorted((a, b) => isCurrent(b) - isCurrent(a));
}
