import { t } from "../../../common/i18n.js";
import type { Option } from "../../../records/options.js";
import { fieldView, type Problems, readField } from "../../forms/fields.js";
import type { Foe } from "../../../world/treasure/foes.js";
import { askMonsters } from "./monster-rows.js";
import type { Session } from "./session.js";

/** One pass through a form: each question adds its field to the view, and gives the field's present value. */
export class Ask {
  readonly session: Session;
  readonly views: object[] = [];
  readonly problems: Problems = new Map();
  /** By field: what it shows, what is said under it, and what pressing or finishing it does. */
  readonly values = new Map<string, unknown>();
  readonly notes = new Map<string, string>();
  readonly handlers = new Map<string, () => unknown>();

  constructor(session: Session) {
    this.session = session;
  }

  /** With `store`, the value lives in the world, and each finished edit is written there. */
  field<Value>(name: string, option: Option<Value>, store?: (value: Value) => Promise<void>): Value {
    const shown = this.text(name, option.initial());
    const value = readField(name, option, shown, this.problems);
    this.views.push({ field: fieldView(name, option, shown, `Treasure.Fields.${name}`) });
    if (store && !this.problems.has(name)) {
      this.handlers.set(name, async () => {
        await store(value);
        Reflect.deleteProperty(this.session.typed, name);
      });
    }
    return value;
  }

  /** What a field holds, unchecked. */
  text(name: string, initial: unknown = ""): string | boolean {
    const shown = this.session.typed[name] ?? (typeof initial === "boolean" ? initial : String(initial));
    this.values.set(name, shown);
    return shown;
  }

  monsters(columns: { codes: boolean }): Foe[] {
    return askMonsters(this, columns);
  }

  /** The listed monsters, whether or not this form shows them. None while a row is wrong. */
  listed(): Foe[] {
    const unseen = new Ask(this.session);
    const foes = unseen.monsters({ codes: false });
    return unseen.problems.size === 0 ? foes : [];
  }

  note(field: string, text: string): void {
    this.notes.set(field, text);
  }

  button(name: string, icon: string, press: () => unknown): void {
    const [label, hint] = ["Label", "Hint"].map((part) => t(`Treasure.Fields.${name}.${part}`));
    this.views.push({ button: { name, icon, label, hint } });
    this.handlers.set(name, press);
  }
}
