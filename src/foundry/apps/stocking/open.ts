import { requireGM } from "../../common/errors.js";
import { currentLevel } from "../../compat.js";
import { defaultMonsterSource } from "../../world/monsters/sources.js";
import { upgradeIfDue } from "../key/actions.js";
import { StockingWindow } from "./stocking-window.js";
import { Workspace } from "./workspace.js";

/** It outlives its closing, so that a preview is not lost by accident. */
let stockingWindow: StockingWindow | undefined;

export async function openStocking(scene: Scene | null = canvas.scene): Promise<void> {
  requireGM();
  await upgradeIfDue(scene);
  const levelId = scene && currentLevel(scene);
  const source = await defaultMonsterSource();
  stockingWindow ??= new StockingWindow(new Workspace(scene, levelId, source));
  const { workspace } = stockingWindow;
  workspace.turnTo(scene, levelId, source);
  stockingWindow.forget();
  await workspace.draft.refresh();
  if (workspace.draft.problems.has("from")) workspace.step = "rooms";
  await stockingWindow.render({ force: true });
  stockingWindow.element.querySelector<HTMLElement>("footer .hoardwright-primary")?.focus();
}
