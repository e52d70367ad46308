import type { ModuleWindow } from "./window.js";

export type SingleWindow = { new (): ModuleWindow; DEFAULT_OPTIONS: { id: string } };

/** Opens a window of which there is only one. One that is open keeps what was typed in it. */
export async function showWindow(Window: SingleWindow): Promise<void> {
  const open = foundry.applications.instances.get(Window.DEFAULT_OPTIONS.id);
  if (open) open.bringToFront();
  else await new Window().render({ force: true });
}

/** Some game systems still give documents the older kind of sheet. Both kinds take this form. */
export function openSheet(sheet: { render(force: boolean, options: object): unknown }, options: object = {}): unknown {
  return sheet.render(true, options);
}
