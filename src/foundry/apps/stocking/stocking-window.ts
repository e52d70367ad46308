import type { Point } from "../../../rooms/area.js";
import { guarded } from "../../common/errors.js";
import { templatePath } from "../../common/identity.js";
import { oneAtATime } from "../../common/one-at-a-time.js";
import { FIELD_PARTIAL, showProblems } from "../forms/fields.js";
import { controlOf, ModuleWindow, TYPING_PAUSE } from "../window.js";
import { roomsOf } from "../../world/key/keys.js";
import { ACTIONS, dropGuardian } from "./actions.js";
import type { Desk } from "./desk.js";
import { takeInput } from "./inputs.js";
import { drawPlan } from "../plan/draw-plan.js";
import { readSetUp } from "./set-up.js";
import { Viewport } from "./viewport.js";
import { VIEWS } from "./views.js";

const part = (name: string) => ({ template: templatePath(`stocking/${name}`) });

export class StockingWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-stocking",
    window: {
      title: "HOARDWRIGHT.Stocking.Title",
      icon: "fa-solid fa-dungeon",
      contentClasses: ["hoardwright-stocking"],
    },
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
      templates: [FIELD_PARTIAL, ...["set-up", "rooms", "key"].map((name) => part(name).template)],
      scrollable: [".hoardwright-scroll"],
    },
    editor: part("editor"),
    footer: part("footer"),
  };

  readonly desk: Desk;
  readonly #viewport = new Viewport();
  readonly #inTurn = oneAtATime();
  #busy = false;

  constructor(desk: Desk) {
    super();
    this.desk = desk;
  }

  /** The parts around the field that is being typed in. Drawing that one again would move the caret. */
  #around: string[] = [];
  readonly #showSoon = foundry.utils.debounce(
    guarded(() => this.#show(this.#around)),
    TYPING_PAUSE,
  );

  /** Works the draft out again, draws it, and keeps the GM's edits with the scene. */
  #show(parts = Object.keys(VIEWS)): Promise<void> {
    return this.#inTurn(async () => {
      const { draft } = this.desk;
      await draft.refresh();
      if (this.rendered) await this.render({ parts });
      await draft.save();
    });
  }

  static async #act(this: StockingWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    // Apply takes the place of Roll, where it would catch the second half of a double click.
    if (this.#busy || (event.detail > 1 && button.dataset.action === "apply")) return;
    const { desk } = this;
    const [step, selected] = [desk.step, desk.selectedId];
    const occasion = {
      desk,
      value: button.getAttribute("value") ?? "",
      show: () => this.#show(),
      close: () => this.close(),
    };
    this.#busy = true;
    try {
      await ACTIONS[button.dataset.action ?? ""]?.(occasion);
    } finally {
      // Also after a failure, which may have left a key to finish or undo.
      await this.#show().finally(() => (this.#busy = false));
    }
    if (!this.rendered) return;
    if (desk.step !== step) this.element.querySelector(".hoardwright-scroll")?.scrollTo(0, 0);
    const next =
      desk.selectedId && desk.selectedId !== selected ? ".hoardwright-room-editor input" : "[aria-invalid=true]";
    this.element.querySelector<HTMLElement>(next)?.focus();
    if (desk.selectedId !== selected) this.#scrollToSelected();
  }

  protected override async _preparePartContext(...args: Parameters<ModuleWindow["_preparePartContext"]>) {
    return { ...(await super._preparePartContext(...args)), ...VIEWS[args[0]]?.(this.desk) };
  }

  protected override async _onFirstRender(...args: Parameters<ModuleWindow["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    for (const type of ["input", "change"]) this.element.addEventListener(type, guarded(this.#onInput.bind(this)));
    this.acceptDrops(".window-content", (dropped) => dropGuardian(this.desk, dropped).then(() => this.#show()));
  }

  protected override async _onRender(...args: Parameters<ModuleWindow["_onRender"]>) {
    await super._onRender(...args);
    const { draft, problems, selectedId } = this.desk;
    showProblems(this.element, new Map([...draft.problems, ...problems]));
    if (args[1].parts?.includes("plan")) this.#drawPlan();
    // Until the GM chooses one, the rank follows the level as it is typed.
    const rank = this.element.querySelector<HTMLSelectElement>("[name=rank]");
    if (rank) rank.value = readSetUp(draft).rules.rank ?? "";
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-area-id]")) {
      row.classList.toggle("hoardwright-selected", row.dataset.areaId === selectedId);
    }
  }

  #scrollToSelected(): void {
    this.element.querySelector("li.hoardwright-selected")?.scrollIntoView({ block: "nearest" });
  }

  #drawPlan(): void {
    const { desk } = this;
    const { areas, plan, key, data, mapless } = desk.draft;
    const reserved = areas.filter((area) => area.number && desk.draft.wishFor(area)?.reserved);
    const rooms =
      plan?.rooms ?? (key && roomsOf(key)) ?? reserved.map(({ id }) => ({ id, contents: "reserved" as const }));
    const frame = this.element.querySelector<HTMLElement>(".hoardwright-frame");
    const pick = guarded(async (id: string) => {
      desk.select(id);
      await this.#show();
      this.#scrollToSelected();
    });
    const draw = guarded((from: Point, to: Point) => {
      desk.draft.edit({ type: "split", from, to });
      desk.cutting = false;
      return this.#show();
    });
    const shown = areas.filter(({ dropped }) => !dropped || desk.step === "rooms");
    const picture = drawPlan({ areas: shown, rooms, walls: mapless ? [] : data?.walls });
    if (frame) this.#viewport.show(picture, frame, { pick, draw: desk.cutting ? draw : undefined });
  }

  /** Text counts as it is typed, and anything else once it is chosen. */
  async #onInput(event: Event): Promise<void> {
    const control = controlOf(event);
    const isText = !!control?.type.startsWith("text");
    if (!control || isText !== (event.type === "input")) return;
    takeInput(this.desk, control);
    if (!isText) return this.#show();
    this.#around = ["plan", ...(control.closest(".hoardwright-room-editor") ? ["step"] : [])];
    if (control.name === "count") this.#around.push("footer");
    this.#showSoon();
  }
}
