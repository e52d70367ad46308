/** The nearest element round an event's target. A detached window has classes of its own, so `instanceof` cannot tell. */
export function closestTo(target: EventTarget | null, selector: string): HTMLElement | null {
  const isElement = (node: EventTarget | null): node is Element => !!node && "closest" in node;
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}
