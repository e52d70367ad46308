import type { Point } from "../../../rooms/area.js";
import { guarded } from "../../common/errors.js";
import { templatePath } from "../../common/identity.js";
import { currentLevel } from "../../compat.js";
import { watchRules } from "../../records/setting-keys.js";
import type { Survey } from "../../records/stocking/survey.js";
import { type Watch, watchFacts, watchHooks } from "../../world/changes.js";
import { watchKeys } from "../../world/key/watch-keys.js";
import { watchScenes } from "../../world/stocking/watch-scenes.js";
import { isSecondClick } from "../button.js";
import { controlsByName, isTypedIn } from "../forms/controls.js";
import { FIELD_PARTIAL } from "../forms/fields.js";
import type { Form } from "../forms/form.js";
import { FormWindow } from "../forms/form-window.js";
import { drawPlan } from "../plan/draw-plan.js";
import { TYPING_PAUSE } from "../window.js";
import { LEVEL_ACTIONS } from "./actions/level.js";
import { dropGuardian, ROOM_ACTIONS } from "./actions/room.js";
import { takeInput } from "./inputs.js";
import { Viewport } from "./viewport.js";
import { titleView, VIEWS } from "./views/index.js";
import { planOf } from "./views/plan.js";
import type { Workspace } from "./workspace.js";

const ACTIONS = { ...LEVEL_ACTIONS, ...ROOM_ACTIONS };

const part = (name: string) => ({ template: templatePath(`stocking/${name}`) });

const isDeleted = (scene: Scene | null) => !!scene && !game.scenes.has(scene.id ?? "");

export class StockingWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-stocking",
    window: { icon: "fa-solid fa-dungeon", contentClasses: ["hoardwright-stocking"] },
    position: { width: 1120, height: 700 },
    actions: {
      ...Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, guarded(StockingWindow.#act)])),
      zoom(this: StockingWindow, _event: Event, button: HTMLElement) {
        this.#viewport.zoom(Number(button.getAttribute("value")));
      },
    },
  };

  static override PARTS = {
    status: part("status"),
    plan: part("plan"),
    step: {
      ...part("step"),
      templates: [FIELD_PARTIAL, ...["set-up", "rooms", "key", "story"].map((name) => part(name).template)],
      scrollable: [".hoardwright-scroll"],
    },
    editor: part("editor"),
    footer: part("footer"),
  };

  readonly #viewport = new Viewport();
  #busy = false;
  /** The survey before the field that is being typed in was touched. Each key press starts from it again. */
  #untyped: { field: string; survey: Survey } | undefined;
  readonly #redrawSoon = foundry.utils.debounce(
    guarded(() => this.#redraw()),
    TYPING_PAUSE,
  );

  protected override readonly follows: Watch[] = [
    ...[watchRules, watchFacts, watchKeys, watchScenes].map((watch) => this.#rereading(watch)),
    (redraw) => watchHooks(["canvasReady"], () => this.#turnToViewed(redraw)),
    (redraw) =>
      watchHooks(["deleteScene"], () => {
        if (isDeleted(this.workspace.draft.scene)) this.#turnToViewed(redraw);
      }),
  ];

  constructor(readonly workspace: Workspace) {
    super();
  }

  override get title(): string {
    return titleView(this.workspace);
  }

  protected read(form: Form): void {
    const { draft, problems, notes } = this.workspace;
    for (const [field, problem] of [...draft.problems, ...problems]) form.problems.set(field, problem);
    for (const [field, note] of notes) form.notes.set(field, note);
  }

  protected override onTyped(field: string): unknown {
    const { surveyor } = this.workspace.draft;
    if (this.#untyped?.field !== field) this.#untyped = { field, survey: surveyor.survey };
    surveyor.survey = structuredClone(this.#untyped.survey);
    takeInput(this.workspace, field, this.typed.get(field) ?? "");
    if (controlsByName(this.element).get(field)?.some(isTypedIn)) return this.#redrawSoon();
    if (field === "mapLevel") this.#stopTyping();
    return this.#redraw();
  }

  /** The draft has what was typed, unless it could not be read. */
  protected override onSettled(field: string): void {
    this.#untyped = undefined;
    if (!this.workspace.problems.has(field)) this.typed.delete(field);
  }

  protected override _configureRenderOptions(...args: Parameters<FormWindow["_configureRenderOptions"]>): void {
    super._configureRenderOptions(...args);
    args[0].window = { ...args[0].window, title: this.title };
  }

  protected override async _prepareContext(...args: Parameters<FormWindow["_prepareContext"]>) {
    await this.workspace.draft.refresh();
    return super._prepareContext(...args);
  }

  protected override async _preparePartContext(...args: Parameters<FormWindow["_preparePartContext"]>) {
    return { ...(await super._preparePartContext(...args)), ...(await VIEWS[args[0]]?.(this.workspace)) };
  }

  protected override async _onFirstRender(...args: Parameters<FormWindow["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.#stopTyping();
    this.acceptDrops(".window-content", async (dropped) => {
      await dropGuardian(this.workspace, dropped);
      this.#stopTyping();
      await this.#redraw();
    });
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>) {
    await super._onRender(...args);
    this.#drawPlan();
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-area-id]")) {
      row.classList.toggle("hoardwright-selected", row.dataset.areaId === this.workspace.selectedId);
    }
  }

  /** Draws the window, and keeps the GM's edits with the scene. */
  async #redraw(): Promise<void> {
    const { surveyor } = this.workspace.draft;
    if (this.rendered) await this.render();
    if (await surveyor.save()) return;
    this.#stopTyping();
    if (this.rendered) await this.render();
  }

  /** An action's own writes are shown once, when it has ended. */
  #rereading(watch: Watch): Watch {
    return (redraw) =>
      watch(() => {
        this.workspace.draft.forgetWorld();
        if (!this.#busy) redraw();
      });
  }

  #turnToViewed(redraw: () => void): void {
    // The canvas may still hold a scene that has just been deleted.
    const scene = isDeleted(canvas.scene) ? null : canvas.scene;
    this.workspace.turnTo(scene, scene && currentLevel(scene));
    this.#stopTyping();
    redraw();
  }

  #stopTyping(): void {
    this.#untyped = undefined;
    this.forget();
  }

  static async #act(this: StockingWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    // Apply takes the place of Roll, where it would catch the second half of a double click.
    if (this.#busy || (isSecondClick(event) && button.dataset.action === "apply")) return;
    const { workspace } = this;
    const [step, selected] = [workspace.step, workspace.selectedId];
    const value = button.getAttribute("value") ?? "";
    this.#busy = true;
    try {
      const press = { workspace, value, redraw: () => this.#redraw(), close: () => this.close() };
      await ACTIONS[button.dataset.action ?? ""]?.(press);
    } finally {
      // Also after a failure, which may have left a key to finish or undo.
      if (workspace.problems.size === 0) this.#stopTyping();
      this.#busy = false;
      await this.#redraw();
    }
    if (!this.rendered) return;
    if (workspace.step !== step) this.element.querySelector(".hoardwright-scroll")?.scrollTo(0, 0);
    const hasMoved = workspace.selectedId !== selected;
    const next = workspace.selectedId && hasMoved ? ".hoardwright-room-editor input" : "[aria-invalid=true]";
    this.element.querySelector<HTMLElement>(next)?.focus();
    if (hasMoved) this.#scrollToSelected();
  }

  #scrollToSelected(): void {
    this.element.querySelector("li.hoardwright-selected")?.scrollIntoView({ block: "nearest" });
  }

  #drawPlan(): void {
    const { workspace } = this;
    const pick = guarded(async (id: string) => {
      workspace.select(id);
      this.#stopTyping();
      await this.#redraw();
      this.#scrollToSelected();
    });
    const draw = guarded((from: Point, to: Point) => {
      workspace.draft.surveyor.edit({ type: "split", from, to });
      workspace.cutting = false;
      return this.#redraw();
    });
    const frame = this.element.querySelector<HTMLElement>(".hoardwright-frame");
    const listeners = { pick, draw: workspace.cutting ? draw : undefined };
    if (frame) this.#viewport.show(drawPlan(planOf(workspace)), frame, listeners);
  }
}
