import * as v from "valibot";
import { newSeed } from "../../../../dice/random.js";
import type { Tables } from "../../../../tables/slots.js";
import type { Hoard } from "../../../../treasure/hoard.js";
import { guarded } from "../../../common/errors.js";
import { clientRecord } from "../../../records/record.js";
import type { Group } from "../../../world/treasure/foes.js";
import type { Plan } from "../methods/form.js";
import { defaultMethod, depthOptions } from "../../../world/treasure/options.js";
import type { Saved } from "../../../commands/treasure/save.js";

export interface Result extends Pick<Plan, "spend"> {
  /** Stays the same through edits, so that the hoard is handed out once. */
  id: string;
  title: string;
  /** The title as the GM typed it, which outlasts rerolls until the hoard is saved. */
  ownTitle?: string;
  hoard: Hoard;
  note?: string;
  /** The line whose editor is open, and its rows. */
  editing?: { line: number; rows: Record<string, string>[] };
  saved?: Saved;
}

/** All that the treasure window knows. It outlives the window, so that closing it by accident loses nothing. */
export class Session {
  /** What the GM has changed, by field. Every other field shows its default. */
  typed: Record<string, string | boolean> = {};
  /** The defaults that the remembered choices were made against. */
  memoryKey = "";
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
const remembered = clientRecord({ key: "treasure-window", version: 1, schema: choicesSchema, initial: {} });

/** Takes up the remembered choices. A new default in the settings puts the old choice aside. */
export function recall(session: Session): void {
  // A browser's settings are shared by all its worlds.
  const key = `${game.world.id} ${defaultMethod("window")} ${depthOptions.read().table}`;
  if (key === session.memoryKey) return;
  for (const name of ["method", "table"]) Reflect.deleteProperty(session.typed, name);
  if (!session.memoryKey) void guarded(() => Object.assign(session.typed, remembered.read()[key]))();
  session.memoryKey = key;
}

/** Choices that cannot be stored are no reason to stop a roll. */
export const remember = guarded(async ({ typed, memoryKey }: Session) => {
  const choices = Object.entries(typed).filter(([name]) => REMEMBERED.includes(name));
  await remembered.remember({ ...remembered.read(), [memoryKey]: Object.fromEntries(choices) });
});
