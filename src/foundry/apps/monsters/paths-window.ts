import { codeFor } from "../../../monsters/codes.js";
import { formatHitDice } from "../../../monsters/hit-dice.js";
import { numberAt, pathsIn, textAt } from "../../../systems/data.js";
import { DATA_PATHS, type DataPaths, genericSystem, parsePath } from "../../../systems/generic.js";
import { isMonster } from "../../../systems/index.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { text } from "../../records/options.js";
import { fieldView, type Problems } from "../forms/fields.js";
import { currentSystem, dataPaths } from "../../world/monsters/current-system.js";
import { LiveForm, type Reading } from "./live-form.js";
import { ownCodes } from "../../records/monsters/own-codes.js";

/** Where a game system that we do not know keeps its statistics, tried on one actor as the GM types. */
export class HoardwrightPaths extends LiveForm {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-paths",
    window: { title: "HOARDWRIGHT.Monsters.Paths.Title", icon: "fa-solid fa-route" },
  };

  /** Monsters first, then by name. */
  #actors: Actor.Implementation[] = game.actors.contents.toSorted(
    (a, b) =>
      Number(isMonster(currentSystem(), b)) - Number(isMonster(currentSystem(), a)) || a.name.localeCompare(b.name),
  );
  #suggestedFor: Actor.Implementation | undefined;

  protected override async _prepareContext() {
    const paths = dataPaths.read();
    return {
      intro: t("Monsters.Paths.Intro"),
      actors: [...this.#actors.map(({ uuid, name }) => ({ uuid, name })), { uuid: "", name: t("Monsters.Paths.Drop") }],
      fields: DATA_PATHS.map((name) => fieldView(name, text(""), paths[name], `Monsters.Paths.Fields.${name}`)),
    };
  }

  protected override async _onRender() {
    await super._onRender();
    for (const field of this.element.querySelectorAll("input")) field.setAttribute("list", "hoardwright-known-paths");
    this.acceptDrops(".hoardwright-live-fields", async ({ uuid }) => {
      const actor = await documentAt(uuid);
      if (!(actor instanceof Actor)) throw new UserError(t("Monsters.Paths.NotAnActor"));
      this.#actors.push(actor);
      this.element.querySelector("select")?.prepend(new Option(actor.name, actor.uuid, true, true));
      this.preview();
    });
  }

  protected read(typed: (name: string) => string): Reading {
    const problems: Problems = new Map();
    const paths: DataPaths = {};
    for (const name of DATA_PATHS) {
      const path = parsePath(typed(name));
      if (path) paths[name] = path;
      else if (path === null) problems.set(name, t("Monsters.Paths.NotAPath"));
    }
    const actor = this.#actors.find(({ uuid }) => uuid === typed("actor"));
    if (actor && actor !== this.#suggestedFor) this.#suggestPathsOf(actor);
    return { problems, notes: actor ? notesOn(actor, paths) : {}, save: () => dataPaths.write(paths) };
  }

  /** Stored data only: a compendium's index holds nothing else. */
  #suggestPathsOf(actor: Actor.Implementation) {
    const { system } = actor.toObject();
    const options = pathsIn(system).map((path) => new Option(`${path}: ${textAt(system, path).slice(0, 40)}`, path));
    this.element.querySelector("datalist")?.replaceChildren(...options);
    this.#suggestedFor = actor;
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
