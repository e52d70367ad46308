import { guarded } from "../common/errors.js";
import { MODULE_ID } from "../common/identity.js";

/** It changes nothing, and its sheets are read in a compendium, whose pages are not the world's. */
const HARMLESS = "print";

export function drawMarkers(): void {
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
    onRender: guarded(drawMarker),
  };
  CONFIG.TextEditor.enrichers.push(config);
}

async function drawMarker(wrapper: HTMLElement): Promise<void> {
  const element = wrapper.querySelector<HTMLElement>("[data-marker]");
  // A table's draw is enriched once, by whoever drew, and then shown to everyone.
  if (!element || !game.user.isGM) return element?.replaceChildren();
  const { marker = "", argument = "", label = "" } = element.dataset;
  const isLive = marker === HARMLESS || isInGMsWriting(element, `[${marker}:`);
  const draw = isLive ? (await import("../apps/markers.js")).MARKERS.get(marker) : undefined;
  element.textContent = label;
  await draw?.(element, argument);
}

/** Anyone can type a marker, and the markup around it too, so every card and page that it seems to be in counts. */
function isInGMsWriting(element: HTMLElement, opening: string): boolean {
  const verdicts: boolean[] = [];
  for (let around: HTMLElement | null = element; around; around = around.parentElement) {
    const { messageId, pageId } = around.dataset;
    if (messageId) verdicts.push(game.messages.get(messageId)?.author?.isGM === true);
    if (pageId) verdicts.push(isOnGMsPage(pageId, opening));
  }
  return verdicts.length > 0 && verdicts.every(Boolean);
}

function isOnGMsPage(id: string, opening: string): boolean {
  // A page keeps its id when its entry is duplicated.
  const pages = game.journal.contents.flatMap((entry) => entry.pages.get(id) ?? []);
  const players = game.users.filter((user) => !user.isGM);
  return (
    pages.some((page) => page.text.content?.includes(opening)) &&
    !pages.some((page) => players.some((player) => page.testUserPermission(player, "OWNER")))
  );
}
