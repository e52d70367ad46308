import type { Data } from "../../common/objects.js";
import { i18n } from "../core/i18n.js";
import { cleanHTML } from "../core/sanitise.js";
import { violation } from "../core/violation.js";
import { ApplicationV2 } from "./application.js";
import { h, icon } from "./dom.js";
import { FormDataExtended } from "./form-data.js";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface Config extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  ok?: Partial<Button>;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?(event: Event, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  static wait(config: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...config, submit: resolve });
      dialog.addEventListener("close", (event) => {
        const result = config.close?.(event, dialog);
        if (config.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).then(() => config.render?.(new Event("render"), dialog), reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: Config = {}): Promise<unknown> {
    return this.prompt({
      ...config,
      ok: { callback: (_, { form }) => form && new FormDataExtended(form).object, ...ok },
    });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons } = this.options as Config;
    if (!Array.isArray(buttons) || buttons.length === 0) violation("a dialog needs an array of buttons");
    // An element is not cleaned, but it too goes in as a string.
    const body = h("div.dialog-content.standard-form", {
      html: typeof content === "string" ? cleanHTML(content) : content.innerHTML,
    });
    if (body.querySelector("form")) violation("a dialog supplies its own form");
    const initial = buttons.find((entry) => entry.default) ?? buttons[0];
    const footer = buttons.map((entry) => {
      const attributes = {
        type: "submit",
        class: entry.class,
        "data-action": entry.action,
        autofocus: entry === initial,
        disabled: entry.disabled,
      };
      return h("button", attributes, entry.icon && icon(entry.icon), i18n.localize(entry.label));
    });
    const submit = (event: SubmitEvent) => this.#submit(event, buttons);
    return h("form.dialog-form.standard-form", { submit }, body, h("footer.form-footer", {}, ...footer));
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLElement);
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    (element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
  }

  async #submit(event: SubmitEvent, buttons: Button[]): Promise<void> {
    event.preventDefault();
    const pressed = event.submitter as HTMLButtonElement;
    const entry = buttons.find(({ action }) => action === pressed.dataset.action);
    const result = (await entry?.callback?.(event, pressed, this)) ?? entry?.action;
    await (this.options as Config).submit?.(result, this);
    await this.close();
  }
}
