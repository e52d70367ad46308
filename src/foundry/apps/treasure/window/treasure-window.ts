import { guarded, UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { templatePath } from "../../../common/identity.js";
import { FIELD_PARTIAL, showProblems } from "../../forms/fields.js";
import { controlOf, type Dropped, ModuleWindow, TYPING_PAUSE } from "../../window.js";
import { ledger } from "../../../records/treasure/ledger.js";
import type { Action, Outcome } from "./action.js";
import { forecastView } from "./forecast-view.js";
import { addActor } from "./monster-rows.js";
import { readRequest } from "./request.js";
import { REQUEST_ACTIONS } from "./request-actions.js";
import { RESULT_ACTIONS } from "./result-actions.js";
import { resultView } from "./result-view.js";
import { recall, remember, Session } from "./session.js";
import { noteTyping, revealNotes, showAnswers } from "./typing.js";

const VIEWS: Record<string, (session: Session) => object> = {
  request: (session) => ({ views: readRequest(session).ask.views }),
  forecast: forecastView,
  result: resultView,
};

/** For any other action, a double click would save twice, or remove the line that moved up. */
const REPEATABLE = ["roll", "rerollAll", "rerollLine", "addRow", "addThing", "compare"];

export class TreasureWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-treasure",
    window: {
      title: "HOARDWRIGHT.Treasure.Title",
      icon: "fa-solid fa-coins",
      contentClasses: ["hoardwright-treasure"],
    },
    position: { width: 980, height: 660 },
    actions: Object.fromEntries(
      Object.entries({ ...REQUEST_ACTIONS, ...RESULT_ACTIONS }).map(([name, action]) => [
        name,
        guarded(function (this: TreasureWindow, event: PointerEvent, button: HTMLElement) {
          return (event.detail < 2 || REPEATABLE.includes(name)) && this.#act(action, button);
        }),
      ]),
    ),
  };

  static override PARTS = {
    request: {
      template: templatePath("treasure/request"),
      templates: [FIELD_PARTIAL, templatePath("treasure/monsters")],
      scrollable: [".hoardwright-scroll"],
    },
    forecast: { template: templatePath("treasure/forecast") },
    result: {
      template: templatePath("treasure/result"),
      templates: [templatePath("treasure/editor")],
      scrollable: [".hoardwright-scroll"],
    },
  };

  readonly session = new Session();
  #busy = false;
  #unwatch: (() => void) | undefined;

  readonly #forecastSoon = foundry.utils.debounce(
    guarded(() => this.rendered && this.render({ parts: ["forecast"] })),
    TYPING_PAUSE,
  );

  protected override async _preparePartContext(...args: Parameters<ModuleWindow["_preparePartContext"]>) {
    recall(this.session);
    return { ...(await super._preparePartContext(...args)), ...VIEWS[args[0]]?.(this.session) };
  }

  protected override async _onFirstRender(...args: Parameters<ModuleWindow["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", guarded(this.#onInput.bind(this)));
    this.element.addEventListener("change", guarded(this.#onChange.bind(this)));
    // Enter presses a form's own button, which carries the action.
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.acceptDrops(".window-content", (dropped) => this.#onDrop(dropped));
    this.#unwatch = ledger.watch(guarded(() => this.#refresh()));
  }

  protected override async _onRender(...args: Parameters<ModuleWindow["_onRender"]>) {
    await super._onRender(...args);
    if (args[1].parts?.includes("request")) showAnswers(this.#form, this.session);
  }

  protected override _onClose(...args: Parameters<ModuleWindow["_onClose"]>): void {
    super._onClose(...args);
    this.#unwatch?.();
  }

  get #form(): Element {
    return this.element.querySelector(".hoardwright-request") ?? this.element;
  }

  #refresh(): void {
    showAnswers(this.#form, this.session);
    this.#forecastSoon();
  }

  async #act(action: Action, button: HTMLElement): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await this.#follow(await action(this.session, button));
    } finally {
      this.#busy = false;
    }
  }

  async #follow({ parts, focus, problems }: Outcome): Promise<void> {
    if (!this.rendered) return;
    if (parts) await this.render({ parts });
    this.#refresh();
    const field = problems
      ? showProblems(this.element, problems)
      : this.element.querySelector<HTMLElement>(`[name="${focus}"]`);
    field?.focus();
    if (field) revealNotes(field);
  }

  #onInput(event: Event): void {
    const control = controlOf(event);
    if (!control) return;
    noteTyping(this.session, control);
    if (!this.#form.contains(control)) return;
    if (control.name === "faces") this.session.insisting = false;
    if (control.type !== "text") return;
    this.#refresh();
    revealNotes(control);
  }

  async #onChange(event: Event): Promise<void> {
    const control = controlOf(event);
    if (!control || !this.#form.contains(control)) return;
    if (control.type === "text") {
      await readRequest(this.session).ask.handlers.get(control.name)?.();
    } else {
      // A choice can change which fields there are.
      this.session.insisting = false;
      if (control.name === "method") this.session.typed.faces = "";
      await this.#follow({
        parts: ["request"],
        focus: control.name === "realDice" && control.checked ? "faces" : control.name,
      });
      await remember(this.session);
    }
  }

  async #onDrop({ type, uuid }: Dropped): Promise<void> {
    const actor = type === "Actor" ? await fromUuid(uuid) : null;
    if (!(actor instanceof Actor)) throw new UserError(t("Treasure.Errors.NotActor"));
    addActor(this.session, actor);
    await this.#follow({ parts: ["request"] });
  }
}
