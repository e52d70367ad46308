// The players' card: what is left of what they were shown, and who took the rest.
import { countByName } from "../../../loot/fallen.js";
import { isCoin, isGoods, linesIn, splitCoins, type Thing } from "../../../loot/portions.js";
import { type Gift, handOutsIn, leftOnShow, type Stash } from "../../../loot/stash.js";
import { formatCount } from "../../../money/format.js";
import { countItem, describeItem, holdsNothing } from "../../../treasure/describe.js";
import { send } from "../../commands/send.js";
import { UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { takeCardMark } from "../../records/loot/marks.js";
import { lootOptions } from "../../records/loot/options.js";
import { canHold, charactersOf } from "../../world/loot/holders.js";
import { partyMembers } from "../../world/monsters/party.js";
import { looksOf } from "../../world/treasure/hoard-view.js";
import { quotedCoin } from "../../world/treasure/house-rules.js";
import { SHARED_ACTIONS } from "./actions.js";
import { drawCard } from "./live-card.js";

export async function drawTakeCard(message: ChatMessage.Implementation, html: HTMLElement): Promise<void> {
  // A player can post a message with any flags, and must not open the ledger that way.
  const id = message.author?.isGM ? takeCardMark.read(message) : undefined;
  const element = html.querySelector<HTMLElement>(".hoardwright-take");
  if (id !== undefined && element) await drawCard(element, { id, template: "loot/take-card", view: takeView, press });
}

function takeView(stash: Stash) {
  const left = leftOnShow(stash);
  const { coinage } = left;
  const isAllowed = lootOptions.read().takes;
  const isOpen = isAllowed && !!stash.onOffer;
  const characters = isOpen && !holdsNothing(left) ? charactersOf(game.user) : [];
  const heads = partyMembers().filter(canHold).length;
  return {
    title: stash.showing?.title,
    things: linesIn(left).map(({ key, thing }) => ({
      key,
      label: isGoods(thing) ? describeItem(thing, coinage, quotedCoin(coinage)) : looksOf(thing),
      most: thing.quantity,
      count: isCoin(thing) ? thing.quantity : 1,
    })),
    characters: characters.map(({ uuid, name }) => ({ uuid, name })),
    canSplit: characters.length > 0 && heads > 1 && !holdsNothing(splitCoins(left, heads).each),
    note:
      isAllowed &&
      !holdsNothing(left) &&
      (isOpen ? characters.length === 0 && t("Loot.Take.NoCharacter") : t("Loot.Take.Closed")),
    takes: handOutsIn(stash).flatMap((gifts) =>
      gifts[0]?.taken ? { handOut: gifts[0].handOut, words: takeInWords(gifts) } : [],
    ),
    isGM: game.user.isGM,
    canClose: game.user.isGM && isOpen,
    unfinished: game.user.isGM && !!stash.unfinished?.arrived && t(`Loot.Unfinished.${stash.unfinished.state}`),
  };
}

function takeInWords(gifts: Gift[]): string {
  // A thing may have any name, so it gets a number rather than an article.
  const inWords = (thing: Thing) =>
    (thing.quantity === 1 && !isCoin(thing) ? "1 " : "") + (isGoods(thing) ? countItem(thing) : looksOf(thing));
  const things = listInWords(
    gifts.slice(0, 1).flatMap(({ hoard }) => linesIn(hoard).map(({ thing }) => inWords(thing))),
  );
  const names = listInWords(countByName(gifts).map(([name]) => name));
  return t(gifts.length > 1 ? "Loot.Take.Split" : "Loot.Take.Took", { names, things });
}

function press({ dataset, value }: HTMLButtonElement, stash: Stash, card: HTMLElement): Promise<unknown> | undefined {
  const { id } = stash;
  if (dataset.loot === "split") return send("askForSplit", { id });
  if (dataset.loot === "close") return send("closeTakeCard", { id });
  if (dataset.loot !== "take") return SHARED_ACTIONS[dataset.loot ?? ""]?.(stash, value);

  const field = (name: string) => card.querySelector<HTMLInputElement>(`[name="${name}"]`);
  const box = field(value);
  if (box && !box.validity.valid) {
    box.focus();
    throw new UserError(t("Loot.Take.Errors.Count", { most: formatCount(Number(box.max)) }));
  }
  const count = Number(box?.value ?? 1);
  // The number has been used, and must not be kept for what is left.
  if (box) box.value = box.defaultValue;
  return send("takeLoot", { id, to: field("to")?.value ?? "", thing: value, count });
}
