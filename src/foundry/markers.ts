// Stored pages lose SVG and, once edited, buttons. So they hold a text marker, which is drawn when the page is shown.
import { guarded, requireGM } from "./errors.js";
import { enricherTag } from "./html.js";
import { MODULE_ID } from "./identity.js";
import { keepKeys } from "./keyboard.js";

type Draw = (element: HTMLElement, argument: string) => unknown;

const drawers = new Map<string, Draw>();

/**
 * Declares `@Hoardwright[name:argument]{label}`, and returns a function that writes one for `renderStored`.
 * For a GM, `draw` fills an element that holds the label; it runs again whenever the page is shown again.
 */
export function defineMarker(name: string, draw: Draw) {
  drawers.set(name, draw);
  return (argument: string, label: string) => enricherTag("Hoardwright", `${name}:${argument}`, label);
}

/** A marker drawn as a button that only a GM sees. `icon` is a Font Awesome name such as `fa-coins`. */
export function defineButton(name: string, icon: string, press: (argument: string) => unknown) {
  return defineMarker(name, (element, argument) => {
    const label = element.textContent.trim();
    element.replaceChildren(iconButton(icon, label, () => press(argument)));
  });
}

/** A button that ignores further clicks until its action has finished. */
export function iconButton(icon: string, label: string, press: () => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.append(Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, inert: true }), label);
  keepKeys(button);
  const run = guarded(() => (requireGM(), press()));
  button.addEventListener("click", async ({ detail }) => {
    // The second click of a double click would land on whatever button the first one drew there.
    if (button.ariaBusy || detail > 1) return;
    button.ariaBusy = "true";
    await run();
    button.ariaBusy = null;
  });
  return button;
}

export function registerMarkers(): void {
  // The types lack `id`, without which Foundry never calls `onRender`.
  const config: CONFIG["TextEditor"]["enrichers"][number] & { id: string } = {
    id: MODULE_ID,
    pattern: /@Hoardwright\[([\w-]+):([^\]]*)\]\{([^}]*)\}/g,
    async enricher([, name = "", argument = "", label = ""]) {
      const element = Object.assign(document.createElement("span"), { className: "hoardwright hoardwright-marker" });
      if (!game.user.isGM) return element;
      Object.assign(element.dataset, { marker: name, argument, label });
      element.textContent = label;
      return element;
    },
    onRender: guarded(async (wrapper: HTMLElement) => {
      const element = wrapper.querySelector<HTMLElement>("[data-marker]");
      // A table's draw is enriched once, by whoever drew, and then shown to everyone.
      if (!element || !game.user.isGM) return element?.replaceChildren();
      const { marker = "", argument = "", label = "" } = element.dataset;
      element.textContent = label;
      await drawers.get(marker)?.(element, argument);
    }),
  };
  CONFIG.TextEditor.enrichers.push(config);
}
