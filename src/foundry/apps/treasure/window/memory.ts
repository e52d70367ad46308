// The choices that the treasure window keeps from one visit to the next.
import { guarded } from "../../../common/errors.js";
import { windowChoices } from "../../../records/treasure/window-choices.js";
import { defaultMethod } from "../../../world/treasure/house-rules.js";
import { depthOptions } from "../../../world/treasure/options.js";
import { TreasureSession } from "./session.js";

const REMEMBERED = ["method", "lair", "found", "level", "table", "rank", "device", "realDice", "compare", "to"];

/** Takes up the remembered choices. A new default in the settings puts the old choice aside. */
export function recall(session: TreasureSession): void {
  // A browser's settings are shared by all its worlds.
  const key = `${game.world.id} ${defaultMethod("window")} ${depthOptions.read().table}`;
  if (key === session.memoryKey) return;
  for (const name of ["method", "table"]) session.typed.delete(name);
  if (!session.memoryKey) void takeUp(session, key);
  session.memoryKey = key;
}

const takeUp = guarded(({ typed }: TreasureSession, key: string) => {
  for (const [name, value] of Object.entries(windowChoices.read()[key] ?? {})) typed.set(name, value);
});

/** Choices that cannot be stored are no reason to stop a roll. */
export const remember = guarded(async ({ typed, memoryKey }: TreasureSession) => {
  const choices = [...typed].flatMap(([name, value]) =>
    REMEMBERED.includes(name) && !Array.isArray(value) ? [[name, value] as const] : [],
  );
  await windowChoices.remember({ ...windowChoices.read(), [memoryKey]: Object.fromEntries(choices) });
});
