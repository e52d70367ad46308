import type { Data } from "../../common/objects.js";
import { track } from "../core/activity.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { isContrary, isV14 } from "../core/session.js";
import { violation } from "../core/violation.js";
import { showMenu } from "./context-menu.js";
import { detach } from "./detach.js";
import { h } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { addChrome, place, type Position, raise } from "./frame.js";
import { notifications } from "./notifications.js";
import { type FormConfig, type HeaderControl, mergeOptions, type Options, type RenderOptions } from "./options.js";
import { describeTabs, showTab, type TabsConfig } from "./tabs.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", controls: [] },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #chrome: ReturnType<typeof addChrome> | undefined;
  #popup: Window | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", String(this.options.uniqueId));
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? (this.#element as HTMLFormElement) : null;
  }
  get window() {
    return { ...this.#chrome };
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  _initializeApplicationOptions(options: Data): Options {
    const defaults = lineageOf(this)
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    return mergeOptions([...defaults.reverse(), options, { uniqueId: String(++lastId) }]);
  }

  /** Renders and closes wait their turn, so awaiting one from inside another never ends. */
  render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof given === "boolean" ? { ...more, force: given } : { ...given }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }
  bringToFront(): void {
    raise(this.element);
  }

  /** v14 only. */
  get detachWindow() {
    return isV14() ? async () => void (this.#popup = await detach(this.element)) : undefined;
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.options.window.positioned && !this.#popup) place(this.element, this.position);
    return this.position;
  }

  changeTab(tab: string, group: string): void {
    if (isContrary("tabsMustBeDeclared") && !(this.constructor as typeof ApplicationV2).TABS[group]) return;
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  async submit(): Promise<unknown> {
    const form = this.form ?? violation(`${this.constructor.name} has no form to submit`);
    return this.options.form.handler?.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, other] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !other ? { tabs: this._prepareTabs(group) } : {};
  }

  _prepareTabs(group: string): Data {
    const config = (this.constructor as typeof ApplicationV2).TABS[group] ?? { tabs: [] };
    return describeTabs(group, config, (this.tabGroups[group] ??= config.initial ?? null));
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.options.window.frame) options.window = { title: this.title, ...options.window };
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    return violation(`${this.constructor.name} is not renderable`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    violation(`${this.constructor.name} is not renderable`);
  }
  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  _preFirstRender(_context: Data, _options: RenderOptions): unknown {
    return undefined;
  }
  _preRender(_context: Data, _options: RenderOptions): unknown {
    return undefined;
  }
  _onFirstRender(_context: Data, _options: RenderOptions): unknown {
    return undefined;
  }
  _onRender(_context: Data, _options: RenderOptions): unknown {
    return undefined;
  }
  _preClose(_options: Data): unknown {
    return undefined;
  }
  _onClose(_options: Data): unknown {
    return undefined;
  }
  _onClickAction(_event: MouseEvent, target: HTMLElement): unknown {
    return target.closest("form") && target.matches("[type=submit]")
      ? undefined
      : violation(`${this.constructor.name} has no action "${target.dataset.action}"`);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    if (this.form) this.listenToForm(this.form, this.options.form);
  }

  listenToForm(form: HTMLElement, config: FormConfig): void {
    form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
    form.addEventListener("change", (event) => this._onChangeForm(config, event));
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = Promise.allSettled([done]);
    return track(done.then(() => this));
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = (options.isFirstRender = this.#element === null);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    const prepared = this._preRender(context, options);
    if (!isContrary("preRenderIsNotAwaited")) await prepared;
    this.#state = STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    if (isFirstRender) this.#buildFrame();
    const { _replaceHTML } = isContrary("replaceHTMLIsFinal") ? firstToDraw(this) : this;
    _replaceHTML.call(this, result, this.#chrome?.content ?? this.element, options);
    if (this.#chrome && options.window?.title !== undefined) this.#chrome.title.textContent = options.window.title;
    if (isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force && this.#chrome) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    if (isContrary("drawnTwice") && !this.#chrome) this.#callHooks("render", this.element, context, options);
    if (isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#popup?.close();
    this.#popup = undefined;
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this.dispatchEvent(new Event("close"));
    this.#callHooks("close");
  }

  #buildFrame(): void {
    const { tag, classes, window } = this.options;
    this.#element = h([tag, window.frame ? "application" : "", ...classes].join("."), { id: this.id });
    if (window.frame) {
      this.#chrome = addChrome(this.#element, window, (position) => this.setPosition(position));
      this.#chrome.controls.hidden = this.#headerControls().length === 0;
    }
    this._attachFrameListeners();
  }

  #headerControls(): HeaderControl[] {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    return controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of lineageOf(this)) Hooks.callAll(`${prefix}${name}`, this, ...args);
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (target) this.#act(target.dataset.action ?? "", event, target);
  }

  #act(name: string, event: MouseEvent, target: HTMLElement): unknown {
    if (name === "close") return this.close();
    if (name === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    if (name === "toggleControls") {
      const run = ({ action, onClick }: HeaderControl) =>
        onClick ?? ((click: MouseEvent) => this.#act(action, click, target));
      return showMenu(
        this.#headerControls().map((control) => ({ ...control, run: run(control) })),
        target,
      );
    }
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }
}

/** The prototype nearest to ApplicationV2 that can draw. */
function firstToDraw(app: ApplicationV2): ApplicationV2 {
  const prototypes = lineageOf(app).map(({ prototype }) => prototype);
  return prototypes.filter((each) => Object.hasOwn(each, "_replaceHTML")).at(-2) ?? app;
}

function lineageOf(app: ApplicationV2): (typeof ApplicationV2)[] {
  const classes = [];
  for (let Class = app.constructor; Class !== EventTarget; Class = Object.getPrototypeOf(Class))
    classes.push(Class as typeof ApplicationV2);
  return classes;
}
