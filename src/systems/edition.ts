import { textAt } from "./data.js";

/** Items or actors, with those of one edition of the game's rules before the rest. */
export function editionFirst<Entry extends { system?: unknown }>(entries: Entry[], edition: string): Entry[] {
  const isCurrent = ({ system }: Entry) => Number(textAt(system, "source.rules") === edition);
  return entries.toSorted((a, b) => isCurrent(b) - isCurrent(a));
}
