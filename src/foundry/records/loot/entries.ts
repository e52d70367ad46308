// A list that keeps each entry in a flag of its own, so that changing one entry writes only that one.
import * as v from "valibot";
import { derivedId } from "../../common/documents.js";
import { MODULE_ID } from "../../common/identity.js";
import { type Flagged, flagRecord } from "../record.js";

const ourFlagsOn = (document: Flagged): Record<string, unknown> =>
  Object(foundry.utils.getProperty(document, `flags.${MODULE_ID}`));

export function entryList<Entry extends { id: string }>(name: string, entry: v.GenericSchema<unknown, Entry>) {
  // An entry that was removed leaves null, because Foundry 13 and 14 delete a key in different ways.
  const schema = v.nullable(v.object({ place: v.number(), entry }));
  const recordAt = (key: string) => flagRecord({ key, version: 2, schema });
  const keyOf = (id: string) => `${name}-${derivedId(id)}`;

  function stored(document: Flagged) {
    const keys = Object.keys(ourFlagsOn(document)).filter((key) => key.startsWith(`${name}-`));
    return keys.flatMap((key) => recordAt(key).read(document) ?? []).sort((a, b) => a.place - b.place);
  }

  return {
    read: (document: Flagged): Entry[] => stored(document).map(({ entry }) => entry),
    /** The flags that make the document hold these entries. New ones go last. */
    changes(document: Flagged, entries: Entry[]): object[] {
      const before = stored(document);
      const byId = new Map(before.map((each) => [each.entry.id, each]));
      const kept = new Set(entries.map(({ id }) => id));
      let next = (before.at(-1)?.place ?? -1) + 1;
      const changed = entries.flatMap((given) => {
        const wanted = v.parse(entry, given);
        const old = byId.get(wanted.id);
        if (JSON.stringify(old?.entry) === JSON.stringify(wanted)) return [];
        return [recordAt(keyOf(wanted.id)).flags({ place: old?.place ?? next++, entry: wanted })[MODULE_ID]];
      });
      const removed = [...byId.keys()].filter((id) => !kept.has(id));
      return [...changed, ...removed.map((id) => recordAt(keyOf(id)).flags(null)[MODULE_ID])];
    },
  };
}
