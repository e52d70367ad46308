import type { Data } from "../../common/objects.js";

type Field = HTMLInputElement & HTMLSelectElement;

function cast(value: unknown, type: string | undefined): unknown {
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  const type: string = field.type;
  if (field.disabled) return null;
  if (type === "checkbox")
    return field.hasAttribute("value") && dtype !== "Boolean"
      ? cast(field.checked ? field.value : null, dtype)
      : field.checked;
  if (type === "select-multiple") return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  return cast(field.value, dtype ?? (["number", "range"].includes(type) ? "Number" : undefined));
}

/** Names stay flat. Fields that share a name give an array, with null for each unticked box; a lone one does not. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const fields = ([...form.elements] as Field[]).filter(
      (field) => field.name && field.matches("input, select, textarea"),
    );
    for (const name of new Set(fields.filter((field) => !field.matches(":disabled")).map((field) => field.name))) {
      const group = fields.filter((field) => field.name === name);
      const isChoice = group.every((field) => field.matches("[type=radio]"));
      const values = group.filter((field) => !isChoice || field.checked).map(valueOf);
      if (values.length > 0) this.object[name] = values.length > 1 ? values : values[0];
    }
  }
}
