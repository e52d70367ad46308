import type { Option } from "../../records/options.js";
import type { FieldValue } from "./controls.js";
import { type Problems, readField } from "./fields.js";

/** One reading of a form: it gives each field's value, and gathers what is to be said under each. */
export class Form {
  readonly problems: Problems = new Map();
  /** Shown in the element whose `data-note` is the field's name, unless the field has a problem. */
  readonly notes = new Map<string, string>();

  /** `value` is undefined for a field that is neither drawn nor typed in. */
  constructor(readonly value: (name: string) => FieldValue | undefined) {}

  text(name: string): string {
    return String(this.value(name) ?? "").trim();
  }

  /** The option's initial value stands in for a bad or absent one. */
  field<Value>(name: string, option: Option<Value>): Value {
    const value = this.value(name);
    return value === undefined ? option.initial() : readField(name, option, value, this.problems);
  }

  /** Undefined for an empty field, and for one of which `parse` makes null, which gets the `problem`. */
  parsed<Value>(name: string, parse: (text: string) => Value | null, problem: string): Value | undefined {
    const text = this.text(name);
    const value = text ? parse(text) : undefined;
    if (value === null) this.problems.set(name, problem);
    return value ?? undefined;
  }
}
