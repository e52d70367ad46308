// A form's controls as plain values. A name stands for one control, or for a group of radio buttons or tick boxes.
import { groupBy } from "../../../group.js";
import { closestTo } from "../closest.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Text; whether a box is ticked; or, of boxes that each have a `value`, those that are ticked. */
export type FieldValue = string | boolean | string[];

const CONTROLS = "input[name]:not([type=file]), select[name], textarea[name]";

export function isControl(node: EventTarget | null): node is Control {
  return !!node && closestTo(node, CONTROLS) === node;
}

export function controlsByName(root: Element): Map<string, Control[]> {
  return groupBy(root.querySelectorAll<Control>(CONTROLS), ({ name }) => name);
}

const isTickable = (control: Control): control is HTMLInputElement => /^(checkbox|radio)$/.test(control.type);

export function isTypedIn(control: Control): boolean {
  return !isTickable(control) && !("options" in control);
}

export function valueIn(controls: Control[]): FieldValue {
  const [first] = controls;
  if (!first || !isTickable(first)) return first?.value ?? "";
  const ticked = controls.flatMap((control) => (isTickable(control) && control.checked ? control.value : []));
  if (first.type === "radio") return ticked[0] ?? "";
  return first.hasAttribute("value") ? ticked : first.checked;
}

/** A choice that is no longer offered is not made. */
export function setValue(controls: Control[], value: FieldValue): void {
  for (const control of controls) {
    if (isTickable(control)) control.checked = value === true || [value].flat().includes(control.value);
    else if (!("options" in control) || [...control.options].some((option) => option.value === value)) {
      if (control.value !== value) control.value = String(value);
    }
  }
}

/** Notes where the focus and the caret are, and gives what puts them back once the controls have been drawn anew. */
export function keepCaret(root: Element): () => void {
  const focused = root.ownerDocument.activeElement;
  if (!isControl(focused) || !root.contains(focused)) return () => {};
  const { name, scrollTop } = focused;
  const place = controlsByName(root).get(name)?.indexOf(focused) ?? 0;
  const [start, end] = "selectionStart" in focused ? [focused.selectionStart, focused.selectionEnd] : [];
  return () => {
    const control = controlsByName(root).get(name)?.[place];
    if (!control || control === focused) return;
    control.focus({ preventScroll: true });
    control.scrollTop = scrollTop;
    if (start != null && "selectionStart" in control && control.selectionStart !== null) {
      control.setSelectionRange(start, end ?? start);
    }
  };
}
