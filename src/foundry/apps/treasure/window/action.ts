import type { Problems } from "../../forms/fields.js";
import type { TreasureSession } from "./session.js";

/** What the window should do once an action has changed the session. */
export interface Redraw {
  /** The parts to draw again. */
  parts?: string[];
  /** The name of the field or button that takes the focus. */
  focus?: string;
  /** Faults that stopped the action. */
  problems?: Problems;
}

export type WindowAction = (session: TreasureSession, button: HTMLElement) => Redraw | Promise<Redraw>;
