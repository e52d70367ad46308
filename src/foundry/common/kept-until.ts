/**
 * Works a value out when it is first asked for, and again only after `watch` has told of a change. It listens from the
 * start, so that it has forgotten before any window hears of the change.
 */
export function keptUntil<Value extends object>(watch: (listener: () => void) => unknown, work: () => Value) {
  let kept: Value | undefined;
  watch(() => (kept = undefined));
  return (): Value => (kept ??= work());
}
