import { codeFor } from "../../../monsters/codes.js";
import { formatHitDice } from "../../../monsters/hit-dice.js";
import { numberAt, pathsIn, textAt } from "../../../systems/data.js";
import { DATA_PATHS, type DataPaths, genericSystem, parsePath } from "../../../systems/generic.js";
import { isMonster } from "../../../systems/index.js";
import { send } from "../../commands/send.js";
import { documentAt } from "../../common/documents.js";
import { guarded, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { dataPaths } from "../../records/monsters/data-paths.js";
import { ownCodes } from "../../records/monsters/own-codes.js";
import { text } from "../../records/options.js";
import { watchRules } from "../../records/setting-keys.js";
import { currentSystem } from "../../world/monsters/current-system.js";
import { FIELD_PARTIAL, fieldView } from "../forms/fields.js";
import { FormWindow } from "../forms/form-window.js";
import type { Form } from "../forms/form.js";

/** Where a game system that we do not know keeps its statistics, tried on one actor as the GM types. */
export class HoardwrightPaths extends FormWindow<DataPaths> {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-paths",
    tag: "form",
    window: { title: "HOARDWRIGHT.Monsters.Paths.Title", icon: "fa-solid fa-route" },
    position: { width: 520 },
    form: { handler: guarded(HoardwrightPaths.#save) },
  };

  static override PARTS = {
    form: { template: templatePath("monsters/form"), templates: [FIELD_PARTIAL], scrollable: [":scope > div"] },
  };

  protected override readonly follows = [watchRules];

  /** Monsters first, then by name. */
  #actors: Actor.Implementation[] = game.actors.contents.toSorted(
    (a, b) =>
      Number(isMonster(currentSystem(), b)) - Number(isMonster(currentSystem(), a)) || a.name.localeCompare(b.name),
  );

  get #actor() {
    return this.#actors.find(({ uuid }) => uuid === this.typed.get("actor")) ?? this.#actors[0];
  }

  protected override async _prepareContext() {
    const paths = dataPaths.read();
    // Stored data only: a compendium's index holds nothing else.
    const system = this.#actor?.toObject().system ?? {};
    return {
      intro: t("Monsters.Paths.Intro"),
      actors: [...this.#actors.map(({ uuid, name }) => ({ uuid, name })), { uuid: "", name: t("Monsters.Paths.Drop") }],
      suggestions: pathsIn(system).map((path) => ({ path, found: textAt(system, path).slice(0, 40) })),
      fields: DATA_PATHS.map((name) => ({
        ...fieldView(name, text(""), paths[name], `Monsters.Paths.Fields.${name}`),
        list: "hoardwright-known-paths",
      })),
    };
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>) {
    await super._onRender(...args);
    this.acceptDrops(".hoardwright-live-fields", async ({ uuid }) => {
      const actor = await documentAt(uuid);
      if (!(actor instanceof Actor)) throw new UserError(t("Monsters.Paths.NotAnActor"));
      this.#actors = [actor, ...this.#actors.filter((other) => other !== actor)];
      this.forget("actor");
      await this.render();
    });
  }

  protected override async onTyped(name: string) {
    if (name === "actor") await this.render();
  }

  protected read(form: Form): DataPaths {
    const pathIn = (name: string) => form.parsed(name, parsePath, t("Monsters.Paths.NotAPath")) ?? "";
    const paths = Object.fromEntries(DATA_PATHS.map((name) => [name, pathIn(name)]));
    const actor = this.#actor;
    for (const [name, note] of Object.entries(actor ? notesOn(actor, paths) : {})) form.notes.set(name, note);
    return Object.fromEntries(Object.entries(paths).filter(([name]) => this.typed.has(name)));
  }

  static async #save(this: HoardwrightPaths) {
    const changes = this.checked();
    if (!changes) return;
    await send("saveDataPaths", changes);
    await this.close();
  }
}

function notesOn({ name, system }: Actor.Implementation, paths: DataPaths): Record<string, string> {
  const { hd, type, xp, number, lairNumber } = genericSystem(paths).read(system);
  const [hitPoints, level] = [paths.hitPoints, paths.level].map((path = "") => numberAt(system, path));
  const code = codeFor(name, type, ownCodes()).code;
  const read = { hd: hd && formatHitDice(hd), xp, number, lairNumber, type: code, hitPoints, level };
  const noteOn = (field: keyof DataPaths) => {
    const found = textAt(system, paths[field] ?? "").slice(0, 60);
    const kind = !found ? "Nothing" : read[field] == null ? "Unreadable" : field === "type" ? "Code" : "Read";
    return paths[field] ? t(`Monsters.Paths.Found.${kind}`, { name, found, value: read[field] ?? "" }) : "";
  };
  return Object.fromEntries(DATA_PATHS.map((field) => [field, noteOn(field)]));
}
