import type { Data } from "../../common/objects.js";
import { loadTemplates, renderTemplate } from "../core/handlebars.js";
import { allowKeys, violation } from "../core/violation.js";
import type { ApplicationV2 } from "./application.js";
import { h } from "./dom.js";
import type { FormConfig, RenderOptions } from "./options.js";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
  forms?: Record<string, FormConfig>;
}
interface PartState {
  focus?: string;
  scrollPositions?: [Element, number, number][];
}

const within = (part: HTMLElement, selector: string): Element | null =>
  selector === "" ? part : part.querySelector(selector);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(_context: Data, { parts = [] }: RenderOptions): Promise<void> {
      await loadTemplates(
        parts.map((id) => this.#part(id)).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const html = await renderTemplate(
          this.#part(id).template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = this.#parse(id, html);
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, root ? content : element, prior, state);
        if (root) content.replaceChildren(...element.children);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        const part = (this.parts[id] = root ? content : element);
        if (prior) this._syncPartState(id, part, prior, state);
        this._attachPartListeners(id, part);
      }
    }

    /** Only an element with an id or a name gets its focus back, and nothing keeps its caret or open state. */
    _preSyncPartState(id: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector<HTMLInputElement>(":focus");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#part(id).scrollable ?? []).flatMap((selector) => {
        const [before, after] = [within(prior, selector), within(element, selector)];
        return before && after ? [[after, before.scrollTop, before.scrollLeft] as [Element, number, number]] : [];
      });
    }

    _syncPartState(
      _id: string,
      element: HTMLElement,
      _prior: HTMLElement,
      { focus, scrollPositions = [] }: PartState,
    ): void {
      if (focus) element.querySelector<HTMLElement>(focus)?.focus();
      for (const [scroller, scrollTop, scrollLeft] of scrollPositions)
        Object.assign(scroller, { scrollTop, scrollLeft });
    }

    _attachPartListeners(id: string, element: HTMLElement): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector<HTMLElement>(selector);
        if (form) this.listenToForm(form, config);
      }
    }

    #part(id: string): Part {
      const part = this.#descriptors[id] ?? violation(`${this.constructor.name} has no part "${id}"`);
      allowKeys("A part", part, "template templates scrollable classes id root forms");
      return part;
    }

    #parse(id: string, html: string): HTMLElement {
      const { root, classes = [], id: partId } = this.#part(id);
      const holder = h("div", { html });
      if (this.options.tag === "form" && holder.querySelector("form"))
        violation(`the part "${id}" puts a form inside a form`);
      if (root) return holder;
      if (holder.children.length !== 1) violation(`Template part "${id}" must render a single HTML element.`);
      const element = holder.firstElementChild as HTMLElement;
      element.dataset.applicationPart = id;
      element.classList.add(...classes);
      if (partId) element.id = `${this.id}-${partId}`;
      return element;
    }
  };
}
