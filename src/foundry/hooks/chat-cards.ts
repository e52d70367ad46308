import { guarded } from "../common/errors.js";
import { cacheOffer } from "../records/treasure/cache-offer.js";

/** Cards with controls for players, which a marker cannot give. */
export function activateCards(): void {
  Hooks.on(
    "renderChatMessageHTML",
    guarded(async (message: ChatMessage.Implementation, card: HTMLElement) => {
      if (cacheOffer.isOn(message)) (await import("../apps/treasure/luck-card.js")).activateOffer(message, card);
    }),
  );
}
