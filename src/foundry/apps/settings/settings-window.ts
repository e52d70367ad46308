import { guarded, notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { OPTION_GROUPS } from "./groups.js";
import { ModuleWindow } from "../window.js";
import { FIELD_PARTIAL, fieldView, type Problems, readField, showProblems, typedIn } from "../forms/fields.js";

/** Every group of options, one at a time. All stay in the form, so that turning to another loses nothing typed. */
export class HoardwrightSettings extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-settings",
    tag: "form",
    window: { title: "HOARDWRIGHT.Settings.Title", icon: "fa-solid fa-gears" },
    position: { width: 760, height: 560 },
    form: { handler: guarded(HoardwrightSettings.#save) },
    actions: {
      showGroup(this: HoardwrightSettings, _event: Event, button: HTMLElement) {
        this.showGroup(button.dataset.options);
      },
      restoreDefaults: guarded(HoardwrightSettings.#restoreDefaults),
    },
  };

  static override PARTS = { form: { template: templatePath("settings/window"), templates: [FIELD_PARTIAL] } };

  #shown: string | undefined;
  /** What the form shows in place of the stored values. */
  #draft: Record<string, unknown> = {};

  showGroup(name = this.#shown ?? OPTION_GROUPS[0]?.name): void {
    this.#shown = name;
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-options]")) {
      const isShown = element.dataset.options === name;
      if (element.matches("button")) element.ariaCurrent = String(isShown);
      else element.hidden = !isShown;
    }
  }

  protected override async _prepareContext(options: Parameters<ModuleWindow["_prepareContext"]>[0]) {
    const groups = OPTION_GROUPS.map((group) => {
      const values = group.read();
      const fields = Object.entries(group.fields).map(([key, option]) => {
        const name = `${group.name}.${key}`;
        return fieldView(name, option, this.#draft[name] ?? values[key], `Options.${name}`);
      });
      return { name: group.name, title: t(`Options.${group.name}.Title`), fields };
    });
    return { ...(await super._prepareContext(options)), groups };
  }

  protected override async _onRender(...args: Parameters<ModuleWindow["_onRender"]>) {
    await super._onRender(...args);
    this.showGroup();
  }

  static async #restoreDefaults(this: HoardwrightSettings) {
    const data = new FormData(this.element.closest("form") ?? undefined);
    for (const group of OPTION_GROUPS) {
      for (const [key, option] of Object.entries(group.fields)) {
        const name = `${group.name}.${key}`;
        this.#draft[name] = group.name === this.#shown ? option.initial() : typedIn(data, name, option);
      }
    }
    await this.render();
  }

  static async #save(this: HoardwrightSettings, _event: Event, form: HTMLFormElement) {
    const data = new FormData(form);
    const problems: Problems = new Map();
    const changes = OPTION_GROUPS.map((group) => {
      const stored = group.read();
      const values = Object.entries(group.fields).map(([key, option]) => {
        const name = `${group.name}.${key}`;
        return [key, readField(name, option, typedIn(data, name, option), problems)] as const;
      });
      return { group, changed: values.filter(([key, value]) => String(value) !== String(stored[key])) };
    });
    const badField = showProblems(form, problems);
    if (badField) {
      this.showGroup(badField.closest("fieldset")?.dataset.options);
      return badField.focus();
    }
    for (const { group, changed } of changes) if (changed.length > 0) await group.write(Object.fromEntries(changed));
    notify("info", t("Settings.Saved"));
    await this.close();
    await foundry.applications.instances.get("hoardwright-treasure")?.render();
  }
}

export async function openSettings(group?: string): Promise<void> {
  const open = foundry.applications.instances.get("hoardwright-settings");
  const settings = open instanceof HoardwrightSettings ? open : await new HoardwrightSettings().render({ force: true });
  settings.showGroup(group);
  settings.bringToFront();
}
