import { guarded, UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { templatePath } from "../../../common/identity.js";
import { watchRules } from "../../../records/setting-keys.js";
import { tallyRecord } from "../../../records/treasure/tally.js";
import { watchFacts } from "../../../world/changes.js";
import { isSecondClick } from "../../button.js";
import { controlsByName, type FieldValue, setValue } from "../../forms/controls.js";
import { FIELD_PARTIAL } from "../../forms/fields.js";
import type { Form } from "../../forms/form.js";
import { FormWindow } from "../../forms/form-window.js";
import { type Dropped, TYPING_PAUSE } from "../../window.js";
import type { Redraw, WindowAction } from "./action.js";
import { forecastView } from "./forecast-view.js";
import { withRows } from "./line-editor.js";
import { recall, remember } from "./memory.js";
import { addActor } from "./monster-rows.js";
import { readRequest } from "./request.js";
import { REQUEST_ACTIONS } from "./request-actions.js";
import { RESULT_ACTIONS } from "./result-actions.js";
import { resultView } from "./result-view.js";
import { TreasureSession } from "./session.js";

const VIEWS: Record<string, (session: TreasureSession) => object> = {
  request: (session) => ({ views: readRequest(session).ask.views }),
  forecast: forecastView,
  result: resultView,
};

/** For any other action, a double click would save twice, or remove the line that moved up. */
const REPEATABLE = ["roll", "rerollAll", "rerollLine", "addRow", "addThing", "compare", "previous"];

export class TreasureWindow extends FormWindow<Map<string, FieldValue>> {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-treasure",
    window: {
      title: "HOARDWRIGHT.Treasure.Title",
      icon: "fa-solid fa-coins",
      contentClasses: ["hoardwright-treasure"],
    },
    position: { width: 980, height: 700 },
    actions: Object.fromEntries(
      Object.entries({ ...REQUEST_ACTIONS, ...RESULT_ACTIONS }).map(([name, action]) => [
        name,
        guarded(function (this: TreasureWindow, event: PointerEvent, button: HTMLElement) {
          return (!isSecondClick(event) || REPEATABLE.includes(name)) && this.#act(action, button);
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

  readonly session = new TreasureSession(this.typed);
  protected override readonly follows = [watchRules, watchFacts, tallyRecord.watch];
  #busy = false;

  readonly #forecastSoon = foundry.utils.debounce(
    guarded(() => this.rendered && this.render({ parts: ["forecast"] })),
    TYPING_PAUSE,
  );

  protected override async _preparePartContext(...args: Parameters<FormWindow["_preparePartContext"]>) {
    recall(this.session);
    return { ...(await super._preparePartContext(...args)), ...VIEWS[args[0]]?.(this.session) };
  }

  protected override async _onFirstRender(...args: Parameters<FormWindow["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    // Enter presses a form's own button, which carries the action.
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.acceptDrops(".window-content", (dropped) => this.#onDrop(dropped));
  }

  /** Gives what each field of the request should show. */
  protected read({ problems, notes }: Form) {
    const { insisting, result } = this.session;
    const { ask, typesDice, roll } = readRequest(this.session);
    if (typesDice || insisting) roll();
    for (const [name, note] of ask.notes) notes.set(name, note);
    for (const [name, problem] of ask.problems)
      if (insisting || ask.shown.get(name) !== "") problems.set(name, problem);
    if (result?.editing) withRows(result.hoard, result.editing.line, result.editing.rows, problems);
    return ask.shown;
  }

  /** One field can change the default of another: a name its code, or its style. */
  override preview(root: Element = this.element) {
    const preview = super.preview(root);
    for (const [name, controls] of controlsByName(root)) {
      const shown = preview.values.get(name);
      if (shown !== undefined) setValue(controls, shown);
    }
    return preview;
  }

  protected override async onTyped(name: string): Promise<void> {
    const { session } = this;
    if (session.takeIntoResult(name) || name === "to") return;
    // Other Hit Dice are another monster, and the dungeon level follows it again.
    if (name.startsWith("hd-")) this.typed.delete("level");
    if (name === "method") this.typed.delete("faces");
    const isChoice = this.#control(name)?.type !== "text";
    if (isChoice || name === "faces") session.insisting = false;
    if (!isChoice) {
      this.#forecastSoon();
      return queueMicrotask(() => revealNotes(this.#control(name)));
    }
    // A choice can change which fields there are.
    await this.#follow({ parts: ["request"], focus: name === "realDice" && this.typed.get(name) ? "faces" : name });
    await remember(session);
  }

  protected override async onSettled(name: string): Promise<void> {
    const store = readRequest(this.session).ask.handlers.get(name);
    if (store) await this.saveField(name, store);
  }

  #control(name?: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  async #act(action: WindowAction, button: HTMLElement): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await this.#follow(await action(this.session, button));
    } finally {
      this.#busy = false;
    }
  }

  async #follow({ parts, focus, problems }: Redraw): Promise<void> {
    if (!this.rendered) return;
    if (parts) await this.render({ parts });
    this.preview();
    this.#forecastSoon();
    const field = this.#control(problems ? [...problems.keys()][0] : focus);
    field?.focus();
    revealNotes(field);
  }

  async #onDrop({ type, uuid }: Dropped): Promise<void> {
    const actor = type === "Actor" ? await fromUuid(uuid) : null;
    if (!(actor instanceof Actor)) throw new UserError(t("Treasure.Errors.NotActor"));
    addActor(this.session, actor);
    await this.#follow({ parts: ["request"] });
  }
}

/** In a long form, what is said under a field may lie below the fold. */
function revealNotes(control: HTMLElement | null): void {
  control?.closest(".hoardwright-field, .hoardwright-foe")?.scrollIntoView({ block: "nearest" });
}
