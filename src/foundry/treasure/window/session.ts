import * as v from "valibot";
import { newSeed } from "../../../dice/random.js";
import type { Tables } from "../../../tables/slots.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { storedSetting } from "../../stored.js";
import type { Group } from "../foes.js";
import type { Plan } from "../methods/form.js";
import { defaultMethod } from "../options.js";
import type { Saved } from "../save.js";

export interface Result extends Pick<Plan, "spend"> {
  /** Stays the same through edits, so that the hoard is handed out once. */
  id: string;
  title: string;
  hoard: Hoard;
  note?: string;
  /** The line whose editor is open, and its rows. */
  editing?: { line: number; rows: Record<string, string>[] };
  saved?: Saved;
}

/** All that the treasure window knows. It outlives the window, so that closing it by accident loses nothing. */
export class Session {
  /** What the GM has changed, by field. Every other field shows its default. */
  typed: Record<string, string | boolean> = { ...remembered.read()[memoryKey()] };
  groups: Group[] = [];
  tables: Partial<Tables> = {};
  /** Chosen before the roll, because it decides which real dice are needed. */
  nextSeed = newSeed();
  /** Blank fields are faults only once Roll has been pressed. */
  insisting = false;
  result: Result | undefined;
  /** Set while another window is waiting for a hoard. */
  wanted: { label: string; take(hoard: Hoard): unknown } | undefined;
}

const REMEMBERED = ["method", "lair", "found", "level", "table", "rank", "device", "realDice", "compare", "to"];

const choicesSchema = v.record(v.string(), v.record(v.string(), v.union([v.string(), v.boolean()])));
const remembered = storedSetting("treasure-window", choicesSchema, {}, "client");

/** A browser's settings are shared by all its worlds; and a new default method should take effect. */
const memoryKey = () => `${game.world.id} ${defaultMethod("window")}`;

export async function remember({ typed }: Session): Promise<void> {
  const choices = Object.entries(typed).filter(([name]) => REMEMBERED.includes(name));
  await remembered.write({ ...remembered.read(), [memoryKey()]: Object.fromEntries(choices) });
}
