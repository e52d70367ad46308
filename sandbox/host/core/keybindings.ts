import { currentUser } from "../documents/registry.js";
import { isContrary } from "./session.js";
import { allowKeys, violation } from "./violation.js";

interface Binding {
  key: string;
  modifiers?: string[];
}
interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?(context: object): unknown;
}

let listening = false;

export const keyboard = { downKeys: new Set<string>() };

export const keybindings = {
  actions: new Map<string, Action>(),
  register(namespace: string, name: string, action: Action): void {
    if (listening) violation("a keybinding can only be registered during init");
    allowKeys(
      "A keybinding",
      action,
      "name hint editable uneditable onDown onUp repeat restricted reservedModifiers precedence",
    );
    this.actions.set(`${namespace}.${name}`, action);
  },
};

function onKey(event: KeyboardEvent): void {
  if (document.activeElement?.matches("input, select, textarea, form button, [contenteditable]")) return;
  keyboard.downKeys.add(event.code);
  const held = Object.entries({
    Alt: event.altKey,
    Control: event.ctrlKey || event.metaKey,
    Shift: event.shiftKey,
  }).flatMap(([name, down]) => (down ? [name] : []));
  for (const { editable = [], uneditable = [], restricted, onDown } of keybindings.actions.values()) {
    const pressed = [...editable, ...uneditable].some(
      ({ key, modifiers = [] }) => key === event.code && modifiers.toSorted().join() === held.join(),
    );
    if (pressed && (!restricted || currentUser().isGM) && onDown?.({ event, key: event.code, modifiers: held }))
      return event.preventDefault();
  }
  // Foundry's own bindings take these, to cycle tokens, pause and pan. The sandbox's own lists are let off.
  if (/^(Tab|Space|Arrow)/.test(event.code) && document.activeElement?.closest(".window-content, .chat-message"))
    event.preventDefault();
}

export function listenForKeys(): void {
  listening = true;
  window.addEventListener("keyup", ({ code }) => keyboard.downKeys.delete(code));
  window.addEventListener("keydown", onKey, { capture: isContrary("keysReachFoundryFirst") });
}
