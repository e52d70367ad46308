import { guarded } from "../common/errors.js";
import { takeCardMark } from "../records/loot/marks.js";
import { cacheOffer } from "../records/treasure/cache-offer.js";

/** Cards with controls for players, which a marker cannot give. */
export function activateCards(): void {
  Hooks.on(
    "renderChatMessageHTML",
    guarded(async (message: ChatMessage.Implementation, card: HTMLElement) => {
      if (cacheOffer.isOn(message)) (await import("../apps/treasure/luck-card.js")).activateOffer(message, card);
      if (takeCardMark.isOn(message)) await (await import("../apps/loot/take-card.js")).drawTakeCard(message, card);
    }),
  );
}
