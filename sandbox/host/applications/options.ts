import { type Data, deepClone, isData } from "../../common/objects.js";
import { allowKeys, violation } from "../core/violation.js";
import type { FormDataExtended } from "./form-data.js";
import type { Position } from "./frame.js";

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface HeaderControl {
  icon?: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  onClick?(event: MouseEvent): unknown;
}

export interface Options extends Data {
  id: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon?: string;
    controls: HeaderControl[];
    resizable?: boolean;
    contentTag?: string;
    contentClasses?: string[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

/** Objects merge and arrays add up, from the base class down. */
function merge(target: Data, given: Data): Data {
  for (const [key, value] of Object.entries(given)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) old.push(...value);
    else target[key] = isData(old) && isData(value) ? merge(old, value) : deepClone(value);
  }
  return target;
}

export function mergeOptions(layers: Data[]): Options {
  const options = layers.reduce(merge, {}) as Options;
  allowKeys(
    "A window",
    options.window,
    "frame positioned title icon controls minimizable resizable contentTag contentClasses",
  );
  allowKeys("A form", options.form, "handler submitOnChange closeOnSubmit");
  const taken = ["tab", "close", "toggleControls", "attach", "detach"].find((name) => name in options.actions);
  if (taken) violation(`the action name "${taken}" is core's`);
  return options;
}
