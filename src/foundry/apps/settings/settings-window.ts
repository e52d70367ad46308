import { send } from "../../commands/send.js";
import { guarded, notify } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { OPTION_GROUPS } from "../../world/settings/groups.js";
import { FIELD_PARTIAL, fieldView } from "../forms/fields.js";
import { FormWindow } from "../forms/form-window.js";
import type { Form } from "../forms/form.js";

type Changes = Record<string, Record<string, unknown>>;

const FIELDS = OPTION_GROUPS.flatMap((group) =>
  Object.entries(group.fields).map(([key, option]) => ({ group, key, option, name: `${group.name}.${key}` })),
);

/** Every group of options, a tab each. All stay in the form, so that one Save serves them all. */
export class HoardwrightSettings extends FormWindow<Changes> {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-settings",
    tag: "form",
    window: { title: "HOARDWRIGHT.Settings.Title", icon: "fa-solid fa-gears" },
    position: { width: 760, height: 560 },
    form: { handler: guarded(HoardwrightSettings.#save) },
    actions: { restoreDefaults: guarded(HoardwrightSettings.#restoreDefaults) },
  };

  static override PARTS = {
    form: { template: templatePath("settings/window"), templates: [FIELD_PARTIAL], scrollable: ["fieldset.active"] },
  };

  override tabGroups = { options: OPTION_GROUPS[0]?.name ?? "" };

  protected override readonly follows = OPTION_GROUPS.map(({ watch }) => watch);

  protected override async _prepareContext() {
    const groups = OPTION_GROUPS.map((group) => {
      const { name } = group;
      const values = group.read();
      const fields = FIELDS.filter((field) => field.group === group).map(({ key, option, name }) =>
        fieldView(name, option, values[key], `Options.${name}`),
      );
      return { name, title: t(`Options.${name}.Title`), fields, shown: name === this.tabGroups.options };
    });
    return { groups };
  }

  protected read(form: Form): Changes {
    const changes: Changes = {};
    for (const { group, key, option, name } of FIELDS) {
      if (this.typed.has(name)) changes[group.name] = { ...changes[group.name], [key]: form.field(name, option) };
    }
    return changes;
  }

  /** A field that is put back as it was is no change, and goes on following what other GMs save. */
  protected override onSettled(name: string) {
    const field = FIELDS.find((each) => each.name === name);
    if (field && String(field.group.read()[field.key]) === String(this.typed.get(name))) this.typed.delete(name);
  }

  static async #restoreDefaults(this: HoardwrightSettings) {
    for (const { group, option, name } of FIELDS) {
      if (group.name !== this.tabGroups.options) continue;
      const initial = option.initial();
      this.typed.set(name, typeof initial === "boolean" || Array.isArray(initial) ? initial : String(initial));
    }
    await this.render();
  }

  static async #save(this: HoardwrightSettings) {
    const hidden = this.preview().badField?.closest("fieldset")?.dataset.options;
    if (hidden) this.changeTab(hidden, "options");
    const changes = this.checked();
    if (!changes) return;
    await send("saveOptions", changes);
    notify("info", t("Settings.Saved"));
    await this.close();
  }
}

export async function openSettings(group?: string): Promise<void> {
  const open = foundry.applications.instances.get("hoardwright-settings");
  const settings = open instanceof HoardwrightSettings ? open : await new HoardwrightSettings().render({ force: true });
  if (group) settings.changeTab(group, "options");
  settings.bringToFront();
}
