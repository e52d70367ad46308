import type { ModuleWindow } from "./window.js";

export type SingleWindow = { new (): ModuleWindow; DEFAULT_OPTIONS: { id: string } };

/** Brings the window with this id to the front, so that it keeps what was typed in it, or else makes it. */
export async function showWindowWithId(id: string, make: () => ModuleWindow): Promise<void> {
  const open = foundry.applications.instances.get(id);
  if (open) open.bringToFront();
  else await make().render({ force: true });
}

/** For a window of which there is only one. */
export function showWindow(Window: SingleWindow): Promise<void> {
  return showWindowWithId(Window.DEFAULT_OPTIONS.id, () => new Window());
}

/** Some game systems still give documents the older kind of sheet. Both kinds take this form. */
export function openSheet(sheet: { render(force: boolean, options: object): unknown }, options: object = {}): unknown {
  return sheet.render(true, options);
}
