import type { Area } from "../../../rooms/area.js";
import type { Problems } from "../forms/fields.js";
import type { Draft } from "./draft.js";

export const STEPS = ["setUp", "rooms", "key"] as const;

/** What the stocking window is showing of its draft. */
export class Desk {
  draft: Draft;
  step: (typeof STEPS)[number] = "setUp";
  selectedId: string | undefined;
  /** The next drag across the plan splits a room. */
  cutting = false;
  /** Faults in what is being typed about the rooms, which the draft never sees. */
  readonly problems: Problems = new Map();

  constructor(draft: Draft) {
    this.draft = draft;
  }

  get selected(): Area | undefined {
    return this.areaOf(this.selectedId);
  }

  areaOf(id: string | undefined): Area | undefined {
    return this.draft.areas.find((area) => area.id === id);
  }

  /** The set-up has no place for a room's own fields. */
  select(id: string | undefined): void {
    this.selectedId = id;
    this.problems.clear();
    if (id && (this.step === "setUp" || !this.selected?.number)) this.step = "rooms";
  }
}
