import type { Area } from "../../../../rooms/area.js";
import type { Workspace } from "../workspace.js";

/** What a button's action is given. The window is drawn again once the action has ended. */
export interface Press {
  workspace: Workspace;
  /** The button's `value`. */
  value: string;
  /** Shows a change that comes later than that. */
  redraw(): Promise<unknown>;
  close(): Promise<unknown>;
}

export type Actions = Record<string, (press: Press) => unknown>;

/** For the button's own room, or else the selected one. */
export function onRoom(act: (area: Area, press: Press) => unknown): Actions[string] {
  return (press) => {
    const area = press.workspace.areaOf(press.value) ?? press.workspace.selected;
    return area && act(area, press);
  };
}
