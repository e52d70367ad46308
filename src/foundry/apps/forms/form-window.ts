import { guarded } from "../../common/errors.js";
import type { Watch } from "../../world/changes.js";
import { closestTo } from "../closest.js";
import { ModuleWindow } from "../window.js";
import { controlsByName, type FieldValue, isControl, isTypedIn, keepCaret, setValue, valueIn } from "./controls.js";
import { showProblems } from "./fields.js";
import { Form } from "./form.js";

/**
 * A window with fields. Its templates draw what is stored or worked out. What the user has typed is kept apart, and
 * laid over each redraw with the focus and the caret, so the window may be drawn again at any moment.
 */
export abstract class FormWindow<Values = void> extends ModuleWindow {
  /** The fields that the user has changed, by name. Every other field follows the template. */
  readonly typed = new Map<string, FieldValue>();

  /** What the window is drawn again for, while it is open. */
  protected readonly follows: Watch[] = [];

  #unwatch: (() => void)[] = [];
  /** Fields that have been typed in since they were last left. */
  readonly #unsettled = new Set<string>();
  #redrawing = false;
  #release: Promise<unknown> | undefined;

  /** Makes sense of the fields. It runs at each key press and each redraw, so it changes nothing. */
  protected abstract read(form: Form): Values;

  /** At each change of a field. */
  protected onTyped?(name: string): unknown;

  /** When a change is finished: a choice made, a box ticked, a text field left or given Enter, or the window closed. */
  protected onSettled?(name: string): unknown;

  /** Reads the fields and shows each one's problem or note, in place. */
  preview(root: Element = this.element) {
    const controls = controlsByName(root);
    const form = new Form((name) => {
      const drawn = controls.get(name);
      return drawn ? valueIn(drawn) : this.typed.get(name);
    });
    const values = this.read(form);
    for (const slot of root.querySelectorAll<HTMLElement>("[data-note]")) {
      const name = slot.dataset.note ?? "";
      const note = form.problems.has(name) ? "" : (form.notes.get(name) ?? "");
      if (slot.textContent !== note) slot.textContent = note;
    }
    return { values, problems: form.problems, badField: showProblems(root, form.problems) };
  }

  /** The values, for a button that needs them all. With a problem there are none, and its field gets the focus. */
  checked(): Values | undefined {
    const { values, problems, badField } = this.preview();
    badField?.focus();
    return problems.size === 0 ? values : undefined;
  }

  /** The fields whose names start so follow the template again, from the next redraw. */
  forget(prefix = ""): void {
    for (const name of this.typed.keys()) if (name.startsWith(prefix)) this.typed.delete(name);
  }

  /** Saves one field. It then follows the template again, unless it was typed in meanwhile. */
  protected async saveField(name: string, save: () => Promise<unknown>): Promise<void> {
    const saved = this.typed.get(name);
    await save();
    if (this.typed.get(name) === saved) this.typed.delete(name);
    await this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", guarded(this.#onInput.bind(this)));
    this.element.addEventListener("focusout", ({ target }) => this.#leave(target));
    this.element.addEventListener("keydown", ({ key, target }) => key === "Enter" && this.#leave(target));
    this.element.addEventListener("pointerdown", this.#onPress.bind(this));
    // A sheet saves all its rows at once.
    const redraw = foundry.utils.debounce(
      guarded(() => this.render()),
      0,
    );
    this.#unwatch = this.follows.map((watch) => watch(redraw));
  }

  /** Pressing a button leaves a field, and a redraw before the button is let go would swallow the click. */
  protected override async _preRender(...args: Parameters<ModuleWindow["_preRender"]>) {
    await super._preRender(...args);
    await this.#release;
  }

  /** All in one step, so that no key press falls between the old controls and the new. */
  protected override _replaceHTML(...args: Parameters<ModuleWindow["_replaceHTML"]>): void {
    const [, content] = args;
    const restoreCaret = keepCaret(content);
    this.#redrawing = true;
    try {
      super._replaceHTML(...args);
      for (const [name, controls] of controlsByName(content)) {
        const value = this.typed.get(name);
        if (value !== undefined) setValue(controls, value);
      }
      restoreCaret();
    } finally {
      this.#redrawing = false;
    }
    this.preview(content);
  }

  protected override async _preClose(...args: Parameters<ModuleWindow["_preClose"]>) {
    await super._preClose(...args);
    for (const name of this.#unsettled) this.#settle(name);
  }

  protected override _onClose(...args: Parameters<ModuleWindow["_onClose"]>): void {
    super._onClose(...args);
    for (const unwatch of this.#unwatch.splice(0)) unwatch();
  }

  async #onInput({ target }: Event): Promise<void> {
    if (!isControl(target)) return;
    const { name } = target;
    this.typed.set(name, valueIn(controlsByName(this.element).get(name) ?? []));
    this.#unsettled.add(name);
    const handled = this.onTyped?.(name);
    this.preview();
    if (!isTypedIn(target)) this.#settle(name);
    await handled;
  }

  #onPress({ button, target }: PointerEvent): void {
    if (button !== 0 || !closestTo(target, "button, label, summary, [type=checkbox]")) return;
    this.#release = new Promise((resolve) => {
      for (const end of ["pointerup", "pointercancel"]) {
        this.element.ownerDocument.addEventListener(end, () => setTimeout(resolve), { once: true });
      }
    });
  }

  #leave(target: EventTarget | null): void {
    if (!this.#redrawing && isControl(target)) this.#settle(target.name);
  }

  #settle(name: string): void {
    if (this.#unsettled.delete(name)) void guarded(() => this.onSettled?.(name))();
  }
}
