import { offerFlag } from "../commands/treasure/cache.js";
import { guarded } from "../common/errors.js";

/** Cards with controls for players, which a marker cannot give. */
export function activateCards(): void {
  Hooks.on(
    "renderChatMessageHTML",
    guarded(async (message: ChatMessage.Implementation, card: HTMLElement) => {
      if (offerFlag.isOn(message)) (await import("../apps/treasure/luck-card.js")).activateOffer(message, card);
    }),
  );
}
