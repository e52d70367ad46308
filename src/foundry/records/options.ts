import * as v from "valibot";
import { settingRecord } from "./record.js";
import type { WorldSetting } from "./setting-keys.js";

type GroupName<Key = WorldSetting> = Key extends `options-${infer Name}` ? Name : never;

/** One setting. `initial` is a function so that a default can follow the game system. */
export type Option<Value = unknown> = { initial: () => Value; schema: v.GenericSchema<Value> } & (
  | { type: "toggle" | "text" }
  | { type: "number"; least: number; most: number; step: number }
  | { type: "choice" | "checklist"; choices: readonly string[]; labelOf?: (choice: string) => string }
);

type Values<Fields> = { [Name in keyof Fields]: Fields[Name] extends Option<infer Value> ? Value : never };
type Initial<Value> = Value | (() => Value);

export interface OptionGroup<Fields = Record<string, Option>> {
  name: string;
  fields: Fields;
  read(): Values<Fields>;
  write(values: Partial<Values<Fields>>): Promise<void>;
  watch(listener: () => void): () => void;
}

/**
 * Declares a group of the GM's settings, stored as the world setting `options-<name>`. Its words go under
 * `HOARDWRIGHT.Options.<name>`: `Title`, and for each field `<field>.Label`, `.Hint` and `.Choices.<choice>`.
 * `formerly` is what version 1 did about fields that it lacked: a GM who tuned the group then keeps that.
 */
export function defineOptions<Fields extends Record<string, Option>>(
  name: GroupName,
  fields: Fields,
  formerly?: Partial<Values<Fields>>,
): OptionGroup<Fields> {
  const entries = Object.entries(fields);
  const schema = v.object(Object.fromEntries(entries.map(([key, field]) => [key, v.optional(field.schema)])));
  const migrations = { 1: (older: unknown) => ({ ...formerly, ...v.parse(schema, older) }) };
  const stored = settingRecord({ key: `options-${name}`, version: formerly ? 2 : 1, schema, initial: {}, migrations });
  const defaults = () => Object.fromEntries(entries.map(([key, field]) => [key, field.initial()]));
  // The schema has checked each field; this only names the type that the checks add up to.
  const typed = v.custom<Values<Fields>>(() => true);

  return {
    name,
    fields,
    read: () => v.parse(typed, { ...defaults(), ...stored.read() }),
    watch: stored.watch,
    async write(values: object) {
      // Only what differs is stored, so that the rest goes on following the game system.
      const initial = defaults();
      const chosen = Object.entries({ ...stored.read(), ...values });
      const changed = chosen.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(initial[key]));
      await stored.write(v.parse(schema, Object.fromEntries(changed)));
    },
  };
}

export function toggle(initial: Initial<boolean>): Option<boolean> {
  return { type: "toggle", schema: v.boolean(), initial: lazily(initial) };
}

export function text(initial: Initial<string>): Option<string> {
  return { type: "text", schema: v.string(), initial: lazily(initial) };
}

export function number(initial: Initial<number>, least: number, most: number, step = 1): Option<number> {
  const fitsStep = v.check((value: number) => step < 1 || Number.isInteger(value));
  const schema = v.pipe(v.number(), v.minValue(least), v.maxValue(most), fitsStep);
  return { type: "number", least, most, step, schema, initial: lazily(initial) };
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  initial: Initial<NoInfer<Choice>>,
): Option<Choice> {
  return { type: "choice", choices, schema: v.picklist(choices), initial: lazily(initial) };
}

/** Any of `choices`, which are shown as they are. */
export function checklist(choices: readonly string[]): Option<string[]> {
  return { type: "checklist", choices, schema: v.array(v.string()), initial: () => [] };
}

function lazily<Value extends string | number | boolean>(initial: Initial<Value>): () => Value {
  return typeof initial === "function" ? initial : () => initial;
}
