import { guarded } from "../../common/errors.js";
import { templatePath } from "../../common/identity.js";
import { FIELD_PARTIAL, type Problems, showProblems } from "../forms/fields.js";
import { ModuleWindow } from "../window.js";

export interface Reading {
  problems: Problems;
  /** What to say under each field, by its name. */
  notes: Record<string, string>;
  save(): Promise<unknown>;
}

/** A form that says what it makes of each field as the GM types, and saves only when all are good. */
export abstract class LiveForm extends ModuleWindow {
  static override DEFAULT_OPTIONS: typeof ModuleWindow.DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["hoardwright-live-form"],
    position: { width: 520 },
    form: { handler: guarded(LiveForm.#save) },
  };

  static override PARTS = { form: { template: templatePath("monsters/form"), templates: [FIELD_PARTIAL] } };

  protected abstract read(typed: (name: string) => string): Reading;

  protected override async _onFirstRender() {
    this.element.addEventListener("input", guarded(this.preview.bind(this)));
  }

  protected override async _onRender() {
    this.preview();
  }

  protected preview() {
    const data = new FormData(this.element.closest("form") ?? undefined);
    const reading = this.read((name) => String(data.get(name) ?? "").trim());
    for (const note of this.element.querySelectorAll<HTMLElement>("[data-note]")) {
      const name = note.dataset.note ?? "";
      note.textContent = reading.problems.has(name) ? "" : (reading.notes[name] ?? "");
    }
    return { ...reading, badField: showProblems(this.element, reading.problems) };
  }

  static async #save(this: LiveForm) {
    const { save, badField } = this.preview();
    if (badField) return badField.focus();
    await save();
    await this.close();
  }
}
