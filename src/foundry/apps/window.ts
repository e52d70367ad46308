import { guarded } from "../common/errors.js";
import { templatePath } from "../common/identity.js";
import { loadPartials } from "../common/templates.js";
import { keepKeys } from "./keyboard.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Each window adds what its own templates need. */
type Context = object & foundry.applications.api.ApplicationV2.RenderContext;
type Rendering = Parameters<foundry.applications.api.ApplicationV2<Context>["_onRender"]>;

/** What all our windows share. A subclass declares its parts and actions, wrapping each action in `guarded`. */
export class ModuleWindow extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hoardwright"],
    window: { resizable: true },
  };

  #hadFocus = false;

  protected override async _preRender(...args: Rendering) {
    await loadPartials();
    await super._preRender(...args);
    this.#hadFocus = this.rendered && this.element.matches(":focus-within");
  }

  /** A pressed button may be gone or disabled now, and from the page's body Tab leads only to tokens. */
  protected override async _onRender(...args: Rendering) {
    await super._onRender(...args);
    if (!this.#hadFocus || this.element.querySelector(":focus:not(:disabled)")) return;
    this.element.tabIndex = -1;
    this.element.focus();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    keepKeys(this.element, true);
  }

  /** Calls `drop` with what is dropped on `selector`. Call it from `_onRender`, for elements that were just drawn. */
  protected acceptDrops(selector: string, drop: (dropped: Dropped, event: DragEvent) => unknown): void {
    const onDrop = guarded((event: DragEvent) => drop(droppedIn(event), event));
    new foundry.applications.ux.DragDrop.implementation({
      dropSelector: selector,
      callbacks: { drop: onDrop },
    }).bind(this.element);
  }
}

export interface Dropped {
  /** A document's name, such as "Actor", or "Compendium". Empty when the drop is not Foundry's. */
  type: string;
  uuid: string;
  /** A dropped compendium's id. */
  collection: string;
}

function droppedIn(event: DragEvent): Dropped {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const field = (key: string) => String(foundry.utils.getProperty(Object(data), key) ?? "");
  return { type: field("type"), uuid: field("uuid"), collection: field("collection") };
}

/** Asks a yes-or-no question. Closing the dialog means no. */
export async function confirm(title: string, ...paragraphs: string[]): Promise<boolean> {
  const content = paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join("");
  const opener = document.querySelector<HTMLElement>(":focus");
  const answer = await foundry.applications.api.DialogV2.confirm({ window: { title }, content });
  opener?.focus();
  return answer === true;
}

/** Asks for one of `choices`, starting at the first. Closing the dialog chooses none. */
export async function chooseOne<Choice>(
  title: string,
  label: string,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
): Promise<Choice | undefined> {
  const data = { label, names: choices.map(nameOf) };
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("choose-one"), data);
  const answer = await foundry.applications.api.DialogV2.input({ window: { title }, content });
  return answer ? choices[Number(foundry.utils.getProperty(answer, "choice"))] : undefined;
}

/** Milliseconds without a key press before a window works out what follows from it. */
export const TYPING_PAUSE = 200;

/** Some game systems still give documents the older kind of sheet. Both kinds take this form. */
export function openSheet(sheet: { render(force: boolean, options: object): unknown }, options: object = {}): unknown {
  return sheet.render(true, options);
}
