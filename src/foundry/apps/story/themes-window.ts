import { listThemes } from "../../../story/book.js";
import type { Theme } from "../../../story/theme.js";
import { BUILT_IN_THEMES } from "../../../story/themes.js";
import { send } from "../../commands/send.js";
import { guarded, notify, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { ownThemes } from "../../records/story/own-themes.js";
import { confirm } from "../dialogs.js";
import { FormWindow } from "../forms/form-window.js";

/** The GM's own themes, and what they add to ours, written as JSON. */
export class HoardwrightThemes extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-themes",
    window: { title: "HOARDWRIGHT.Themes.Title", icon: "fa-solid fa-feather" },
    position: { width: 720, height: 640 },
    actions: {
      addTo: guarded(HoardwrightThemes.#addTo),
      copyTheme: guarded(HoardwrightThemes.#copy),
      editTheme: guarded(HoardwrightThemes.#edit),
      removeTheme: guarded(removeTheme),
      saveTheme: guarded(HoardwrightThemes.#save),
    },
  };

  static override PARTS = { form: { template: templatePath("story/themes") } };

  protected override readonly follows = [ownThemes.watch];

  /** The text as it was put in the editor, and the stored theme that it came from. */
  #opened: { text: string; stored?: string } = { text: "" };

  protected override async _prepareContext() {
    const builtIn = listThemes();
    const own = ownThemes.read().map(({ id, name, replaces }) => {
      const ours = builtIn.find((theme) => theme.id === id)?.name;
      return { id, name: ours ? t(replaces ? "Themes.Replaces" : "Themes.AddsTo", { ours }) : (name ?? id) };
    });
    return { own, builtIn: builtIn.map(({ id, name }) => ({ value: id, label: name })) };
  }

  protected read(): void {}

  get #text(): string {
    return String(this.typed.get("text") ?? "");
  }

  get #chosen(): string {
    return String(this.typed.get("ours") ?? listThemes()[0]?.id);
  }

  async #open(theme: object, stored?: Theme): Promise<void> {
    const isUnsaved = this.#text.trim() && this.#text !== this.#opened.text;
    if (isUnsaved && !(await confirm(t("Themes.Title"), t("Themes.Unsaved")))) return;
    this.#opened = { text: JSON.stringify(theme, null, 2), stored: JSON.stringify(stored) };
    this.typed.set("text", this.#opened.text);
    await this.render();
  }

  /** One of the theme's own features shows the form of a row. */
  static async #addTo(this: HoardwrightThemes) {
    const id = this.#chosen;
    const stored = ownThemes.read().find((theme) => theme.id === id);
    await this.#open(stored ?? { id, features: wholeTheme(id).features?.slice(0, 1) }, stored);
  }

  static async #copy(this: HoardwrightThemes) {
    const { id, name = id, ...rows } = wholeTheme(this.#chosen);
    await this.#open({ id: `my-${id}`, name: t("Themes.CopyName", { name }), ...rows });
  }

  static async #edit(this: HoardwrightThemes, _event: Event, button: HTMLElement) {
    const stored = ownThemes.read().find(({ id }) => id === button.dataset.theme);
    if (stored) await this.#open(stored, stored);
  }

  static async #save(this: HoardwrightThemes) {
    const text = this.#text;
    const theme = parsed(text);
    let result = await send("saveTheme", { theme, replacing: this.#opened.stored });
    if (result.wouldReplace) {
      if (!(await confirm(t("Themes.Title"), t("Themes.Replace", { id: result.id })))) return;
      result = await send("saveTheme", { theme, replacing: result.wouldReplace });
    }
    if (result.wouldReplace) throw new UserError(t("Themes.Changed"));
    this.#opened = { text, stored: JSON.stringify(ownThemes.read().find(({ id }) => id === result.id)) };
    notify("info", t("Themes.Saved", { id: result.id }));
  }
}

/** A built-in theme's files each hold some of its lists. */
function wholeTheme(id: string): Theme {
  return Object.assign({ id }, ...BUILT_IN_THEMES.filter((part) => part.id === id));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new UserError(t("Themes.NotJson", { cause: error instanceof Error ? error.message : "" }));
  }
}

async function removeTheme(_event: Event, button: HTMLElement): Promise<void> {
  const { theme: id = "" } = button.dataset;
  if (await confirm(t("Themes.Title"), t("Themes.RemoveQuestion", { id }))) await send("removeTheme", { id });
}
