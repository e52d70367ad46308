/** Raise this, and migrate in `foundry/stored.ts`, whenever a stored shape changes so that its schema cannot read it. */
export const FORMAT_VERSION = 1;

/** All stored data. It is one JSON string because Foundry merges stored objects and turns dotted keys into nesting. */
export type Envelope = { version: number; json: string };

export function seal(value: unknown): Envelope {
  return { version: FORMAT_VERSION, json: JSON.stringify(value) };
}
