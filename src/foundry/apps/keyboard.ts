/**
 * Outside a form, Foundry takes these keys even from a focused button: Tab cycles tokens and Space pauses the game.
 * A window also keeps those that would move or delete the selected tokens.
 */
export function keepKeys(element: HTMLElement, isWindow = false): void {
  const kept = isWindow ? /^(Tab| |Arrow.*|Delete|Backspace)$/ : /^(Tab| )$/;
  element.addEventListener("keydown", (event) => kept.test(event.key) && event.stopPropagation());
}
