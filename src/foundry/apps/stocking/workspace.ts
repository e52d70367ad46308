import type { Area } from "../../../rooms/area.js";
import type { LevelId } from "../../compat.js";
import type { Problems } from "../forms/fields.js";
import { Draft } from "./draft.js";

export const STEPS = ["setUp", "rooms", "key", "story"] as const;

/** Which level the stocking window has open, and what it is showing of it. */
export class Workspace {
  draft: Draft;
  step: (typeof STEPS)[number] = "setUp";
  selectedId: string | undefined;
  /** The next drag across the plan splits a room. */
  cutting = false;
  /** Faults in what is being typed about a room or the story, which the draft never sees. */
  readonly problems: Problems = new Map();
  readonly notes = new Map<string, string>();

  /** Every level that has been open, so that looking at another scene loses no preview. */
  readonly #drafts: Draft[];

  constructor(scene: Scene | null, levelId: LevelId, usualSource: string) {
    this.draft = new Draft(scene, levelId, usualSource);
    this.#drafts = [this.draft];
  }

  get selected(): Area | undefined {
    return this.areaOf(this.selectedId);
  }

  areaOf(id: string | undefined): Area | undefined {
    return this.draft.areas.find((area) => area.id === id);
  }

  /** The set-up and the story have no place for a room's own fields. */
  select(id: string | undefined): void {
    this.selectedId = id;
    this.problems.clear();
    this.notes.clear();
    if (!id) return;
    if (this.step === "setUp" || !this.selected?.number) this.step = "rooms";
    else if (this.step === "story") this.step = "key";
  }

  turnTo(scene: Scene | null, levelId: LevelId, usualSource = this.draft.usualSource): void {
    const left = this.draft;
    const known = this.#drafts.find((draft) => draft.scene === scene && draft.levelId === levelId);
    this.draft = known ?? new Draft(scene, levelId, usualSource);
    this.draft.forgetWorld();
    if (this.draft === left) return;
    if (!known) this.#drafts.push(this.draft);
    const partySize = left.typed.get("partySize");
    if (!known && partySize) this.draft.typed.set("partySize", partySize);
    this.select(undefined);
    [this.step, this.cutting] = [this.draft.seed ? "key" : "setUp", false];
  }
}
