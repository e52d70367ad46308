import * as v from "valibot";

/** Input past these is refused before any work starts. */
export const LIMITS = {
  hd: 100,
  monsters: 1_000,
  dice: 10_000,
  luckDice: 100,
  level: 100,
  rooms: 2_000,
  walls: 50_000,
  nesting: 10,
} as const;

/** The one error that the engine throws. `field` is a path into the request, such as `monsters.0.code`. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly field: string;

  constructor(field: string, problem: string) {
    super(`${field} ${problem}`);
    this.field = field;
  }
}

/**
 * Checks input against a schema whose messages each say what their field takes ("a whole number from 1 to 6").
 * `name` stands for the input as a whole, and starts every field's path when the input is `nested` in more.
 */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  name = "request",
  nested = false,
) {
  const result = v.safeParse(schema, input, { abortEarly: true, message: describeExpected });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const field = nested && path ? `${name}.${path}` : (path ?? name);
  if (issue.input !== undefined) throw new InputError(field, `takes ${issue.message}, but got ${shown(issue)}`);

  // A missing key's issue is about its object. Filling the key with null makes the field itself say what it takes.
  const retried = v.safeParse(schema, withNull(input, issue.path ?? []), {
    abortEarly: true,
    message: describeExpected,
  });
  const own = retried.issues?.find((other) => v.getDotPath(other) === path);
  throw new InputError(field, `takes ${own?.message ?? "a value"}, but is missing`);
}

function withNull(input: unknown, [step, ...rest]: readonly v.IssuePathItem[]): unknown {
  if (!step) return null;
  const copy = Array.isArray(input) ? [...input] : { ...Object(input) };
  return Object.assign(copy, { [String(step.key)]: withNull(step.value, rest) });
}

function shown({ input, received }: v.BaseIssue<unknown>): string {
  return Array.isArray(input) ? `a list of ${input.length}` : received.slice(0, 40);
}

const KINDS_OF_VALUE: Record<string, string> = {
  string: "text",
  boolean: "true or false",
  number: "a number",
  Array: "a list",
  Object: "an object",
};

function describeExpected({ type, expected }: v.BaseIssue<unknown>): string {
  const choices = expected?.replace(/[()"]/g, "").split(" | ") ?? [type];
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    choices.map((name) => KINDS_OF_VALUE[name] ?? name),
  );
}

export function numberIn(least: number, most: number) {
  const takes = `a number from ${least} to ${most}`;
  return v.pipe(v.number(takes), v.minValue(least, takes), v.maxValue(most, takes));
}

export function wholeNumber(least: number, most: number) {
  const takes = `a whole number from ${least} to ${most}`;
  return v.pipe(v.number(takes), v.integer(takes), v.minValue(least, takes), v.maxValue(most, takes));
}

/** One of these lower-case names, typed in any case, with stray spaces, and with a space or underscore for a hyphen. */
export function oneOf<const Name extends string>(names: readonly Name[]) {
  const plain = (name: unknown) =>
    typeof name === "string" &&
    name
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/, "-");
  return v.pipe(
    v.custom<Name>(() => true),
    v.transform((typed) => (names.includes(typed) ? typed : (names.find((name) => name === plain(typed)) ?? typed))),
    v.picklist(names),
  );
}

/** Valibot would take a list or a Map for a record, and read numbered keys or none from it. */
export function plainObject<Value>(takes: string) {
  return v.custom<Record<string, Value>>((input) => ({}).toString.call(input) === "[object Object]", takes);
}

export function listOf<Item extends v.GenericSchema>(item: Item, least: number, most: number) {
  const takes = `a list of ${least} to ${most} entries`;
  // The length is checked first, so that a huge list is refused without being read.
  const sized = v.custom<v.InferInput<Item>[]>((list) => Array.isArray(list), takes);
  return v.pipe(sized, v.minLength(least, takes), v.maxLength(most, takes), v.array(item));
}

export function checkDistinctIds(list: readonly { id: string }[], field: string): void {
  if (new Set(list.map(({ id }) => id)).size < list.length) throw new InputError(field, "takes each id once");
}
