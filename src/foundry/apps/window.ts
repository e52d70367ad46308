import { guarded } from "../common/errors.js";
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

/** Milliseconds without a key press before a window works out what follows from it. */
export const TYPING_PAUSE = 200;
