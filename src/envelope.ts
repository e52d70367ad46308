/** All stored data. It is one JSON string because Foundry merges stored objects and turns dotted keys into nesting. */
export type Envelope = { version: number; json: string };

export function seal(value: unknown, version: number): Envelope {
  return { version, json: JSON.stringify(value) };
}
