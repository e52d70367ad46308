import { newSeed } from "../../../../dice/random.js";
import type { Chance } from "../../../../dice/roller.js";
import type { Hoard } from "../../../../treasure/hoard.js";
import type { HoardRequest } from "../../../../treasure/roll-hoard.js";
import type { ListedMonster } from "../../../world/treasure/foes.js";
import type { FieldValue } from "../../forms/controls.js";
import type { Saved } from "../save.js";

export interface RolledHoard {
  /** Stays the same through edits, so that the hoard is handed out once. */
  id: string;
  title: string;
  /** The title as the GM typed it, which outlasts rerolls until the hoard is saved. */
  ownTitle?: string;
  /** What it was rolled from, which the form may no longer show. */
  request?: HoardRequest;
  /** What comes off the tally when it is saved or given. */
  tallyPoints?: number;
  /** Other monsters have been listed since. */
  outdated?: boolean;
  hoard: Hoard;
  note?: string;
  /** The line whose editor is open, and its rows. */
  editing?: { line: number; rows: Record<string, string>[] };
  saved?: Saved;
}

const MOST_EARLIER = 20;

/** All that the treasure window knows. It outlives the window, so that closing it by accident loses nothing. */
export class TreasureSession {
  /** The defaults that the remembered choices were made against. */
  memoryKey = "";
  groups: ListedMonster[] = [];
  chance: Pick<Chance, "tables" | "items"> = {};
  /** Chosen before the roll, because it decides which real dice are needed. */
  nextSeed = newSeed();
  /** Blank fields are faults only once Roll has been pressed. */
  insisting = false;
  result: RolledHoard | undefined;
  /** Hoards that others have replaced, the latest last. */
  earlier: RolledHoard[] = [];
  /** Set while another window is waiting for a hoard. */
  wanted: { label: string; take(hoard: Hoard): unknown } | undefined;

  /** `typed` is what the GM has changed, by field. Every other field shows its default. */
  constructor(readonly typed: Map<string, FieldValue>) {}

  /** A hoard's title and its open editor belong to that hoard, and go where it goes. False for any other field. */
  takeIntoResult(name: string): boolean {
    const { result } = this;
    const text = String(this.typed.get(name));
    const [, row, column] = /^edit\.(\d+)\.(\w+)$/.exec(name) ?? [];
    const cells = result?.editing?.rows[Number(row)];
    if (cells && column) cells[column] = text;
    else if (result && name === "title") result.title = result.ownTitle = text;
    else return false;
    return this.typed.delete(name);
  }

  /** Shows another hoard, or none. The one that was shown can be brought back. */
  replaceResult(result?: RolledHoard): void {
    if (this.result) this.earlier = [...this.earlier, this.result].slice(-MOST_EARLIER);
    this.result = result;
  }
}
