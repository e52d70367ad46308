import { currentLevel } from "../../compat.js";
import { requireGM } from "../../common/errors.js";
import { defaultMonsterSource } from "../../world/monsters/sources.js";
import { upgradeIfDue } from "../key/actions.js";
import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { StockingWindow } from "./stocking-window.js";

/** It outlives its closing, so that a preview is not lost by accident. */
let stockingWindow: StockingWindow | undefined;

export async function openStocking(scene: Scene | null = canvas.scene): Promise<void> {
  requireGM();
  await upgradeIfDue(scene);
  const levelId = scene && currentLevel(scene);
  const source = await defaultMonsterSource();
  if (stockingWindow?.desk.draft.scene !== scene || stockingWindow.desk.draft.levelId !== levelId) {
    await stockingWindow?.close({ animate: false });
    stockingWindow = new StockingWindow(new Desk(new Draft(scene, levelId, source)));
  }
  const { desk } = stockingWindow;
  desk.draft.readWorld();
  await desk.draft.refresh();
  if (desk.draft.problems.has("from")) desk.step = "rooms";
  await stockingWindow.render({ force: true });
  stockingWindow.element.querySelector<HTMLElement>("footer .hoardwright-primary")?.focus();
}
