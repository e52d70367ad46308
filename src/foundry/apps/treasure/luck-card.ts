import { LIMITS } from "../../../input.js";
import { send } from "../../commands/send.js";
import { guarded } from "../../common/errors.js";
import { keepKeys } from "../keyboard.js";
import { number } from "../../records/options.js";
import { type Problems, readField, showProblems } from "../forms/fields.js";
import { cacheOffer } from "../../records/treasure/cache-offer.js";
import { oddsView } from "../../world/treasure/luck-odds.js";

/** Brings an offered cache's card to life, for players and GMs alike. */
export function activateOffer(message: ChatMessage.Implementation, card: HTMLElement): void {
  const offer = message.author?.isGM ? cacheOffer.read(message) : undefined;
  if (!offer || offer.closed) return;
  const input = card.querySelector("input");

  function typedCount(): number | null {
    const problems: Problems = new Map();
    const count = readField("diceCount", number(1, 1, LIMITS.luckDice), input?.value, problems);
    return showProblems(card, problems) ? null : count;
  }

  const choose = guarded(async (diceCount: number | null) => {
    if (diceCount === null || card.ariaBusy) return;
    card.ariaBusy = "true";
    await send("chooseDice", { card: message.id ?? "", diceCount }).finally(() => (card.ariaBusy = null));
  });

  for (const button of card.querySelectorAll<HTMLButtonElement>(".hoardwright-offer button")) {
    keepKeys(button);
    button.addEventListener("click", () => choose(button.value ? Number(button.value) : typedCount()));
  }
  input?.addEventListener("keydown", ({ key }) => key === "Enter" && choose(typedCount()));
  input?.addEventListener("input", () => {
    const count = typedCount();
    card.querySelector(".hoardwright-odds")?.replaceChildren((count && oddsView(offer.rank, count)?.words) || "");
  });
}
