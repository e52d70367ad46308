import { t } from "../../../common/i18n.js";
import type { Option } from "../../../records/options.js";
import type { FieldValue } from "../../forms/controls.js";
import { fieldView } from "../../forms/fields.js";
import { Form } from "../../forms/form.js";
import type { TreasureSession } from "./session.js";

/** A form that is made as it is read: each question adds its field to the view, and gives the field's value. */
export class Ask extends Form {
  readonly views: object[] = [];
  /** What each field shows: what was typed, or a default that may follow from the fields before it. */
  readonly shown = new Map<string, FieldValue>();
  /** What pressing a button, or finishing a field that lives in the world, does. */
  readonly handlers = new Map<string, () => Promise<unknown>>();

  constructor(readonly session: TreasureSession) {
    super((name) => session.typed.get(name));
  }

  override field<Value>(name: string, option: Option<Value>, store?: (value: Value) => Promise<unknown>): Value {
    const shown = this.#show(name, option.initial());
    const value = super.field(name, option);
    this.views.push({ field: fieldView(name, option, shown, `Treasure.Fields.${name}`) });
    if (store && !this.problems.has(name)) this.handlers.set(name, () => store(value));
    return value;
  }

  override text(name: string, initial: unknown = ""): string {
    return String(this.#show(name, initial)).trim();
  }

  note(field: string, text: string): void {
    this.notes.set(field, text);
  }

  button(name: string, icon: string, press: () => Promise<unknown>): void {
    const [label, hint] = ["Label", "Hint"].map((part) => t(`Treasure.Fields.${name}.${part}`));
    this.views.push({ button: { name, icon, label, hint } });
    this.handlers.set(name, press);
  }

  #show(name: string, initial: unknown): FieldValue {
    const shown = this.value(name) ?? (typeof initial === "boolean" ? initial : String(initial));
    this.shown.set(name, shown);
    return shown;
  }
}
