import { countByName, type Foe, groupsOf } from "../../../loot/fallen.js";
import { splitCoins } from "../../../loot/portions.js";
import type { EncounterStash } from "../../../loot/stash.js";
import { formatCoins, formatCount } from "../../../money/format.js";
import { countOf } from "../../../monsters/names.js";
import { postCard } from "../chat.js";
import { derivedId } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { listInWords, t } from "../../common/i18n.js";
import { partyActor, partyMembers } from "../../world/monsters/party.js";
import { hoardView, holdsNothing } from "../../world/treasure/hoard-view.js";
import { houseRules, xpOptions } from "../../world/treasure/options.js";
import { lootButton } from "./markers.js";
import { canHold, systemProblem } from "../../world/loot/gifts.js";
import { stashView, timesInWords } from "../../world/loot/stash-view.js";

/** A world with no party set up may hold dozens of characters. The window lists them all. */
const MOST_TAKERS = 9;

/** Posts the encounter's one card, or brings it up to date. */
export async function showCard(stash: EncounterStash): Promise<void> {
  if (stash.encounter.rolled === 0) return;
  const _id = derivedId(`card ${stash.id}`);
  const content = await renderStored("loot/card", cardView(stash));
  const card = game.messages.get(_id);
  await (card ? card.update({ content }) : postCard({ _id, content }));
}

function carriedInWords(things: Foe["carried"]): string {
  const coins = countByName(things.filter(({ coin }) => coin)).map(([coin, count]) => formatCoins(count, coin));
  const gear = countByName(things.filter(({ coin }) => !coin));
  return [...coins, ...gear.map(([name, count]) => timesInWords(name, count))].join("; ");
}

function cardView(stash: EncounterStash) {
  const { method, open, sacked, rolled, rooms, note } = stash.encounter;
  const fallen = stash.encounter.fallen.slice(0, rolled);
  const view = stashView(stash);
  const button = (name: Parameters<typeof lootButton>[1], targets?: string[]) =>
    lootButton(stash, name, t(`Loot.Buttons.${name}`), targets);

  const members = partyMembers().filter(canHold);
  const takers = [partyActor() ?? [], members].flat().filter(canHold);
  const rolls = method !== "tally" && groupsOf(fallen).length > 0;
  const unknown = countByName(fallen.filter(({ hd, provided }) => hd === null && !provided)).map(([name]) => name);
  const points = fallen.reduce((sum, { cv = 0 }) => sum + cv, 0);
  const pocketsWait = method === "xp" && rolls && open && xpOptions.read().pockets;
  const hoards = [stash.left, ...stash.handOuts.flatMap(({ gifts }) => gifts.map(({ hoard }) => hoard))];
  const canGive = !view.empty && !view.unfinished;
  return {
    ...view,
    fallen: listInWords(countByName(fallen).map(([name, count]) => countOf(name, count))),
    hoard: rolls && !pocketsWait && !(view.empty && view.history.length > 0) && hoardView(stash.left, { links: true }),
    carried: carriedInWords(fallen.flatMap(({ carried }) => carried)),
    notes: [
      method === "tally" && t("Loot.Card.Tally", { points: formatCount(points) }),
      method !== "tally" && unknown.length > 0 && t("Loot.Card.NoHitDice", { names: listInWords(unknown) }),
      method !== "tally" && rooms.length === 0 && fallen.some(({ provided }) => provided) && t("Loot.Card.Provided"),
      pocketsWait && t("Loot.Card.Pockets"),
      sacked && t(hoards.some(({ magic }) => magic.length > 0) ? "Loot.Card.Sacked" : "Loot.Card.SackedBare"),
      view.empty && view.history.length > 0 && t("Loot.Window.Empty"),
      !view.empty && (note ?? systemProblem()),
    ].filter(Boolean),
    rooms: rooms.map(({ id, title, hoard, cache }) => ({ title, button: (hoard ?? cache) && button("room", [id]) })),
    takers: canGive && takers.slice(0, MOST_TAKERS).map(({ name, uuid }) => lootButton(stash, "give", name, [uuid])),
    undo: view.history.length > 0 && [view.canFinish && button("finish"), button("undo")].filter(Boolean),
    buttons: [
      canGive &&
        members.length > 1 &&
        !holdsNothing(splitCoins(stash.left, members.length).each) &&
        button(
          "split",
          members.map(({ uuid }) => uuid),
        ),
      ...(canGive ? (["open", "show", "journal", "discard"] as const).map((name) => button(name)) : []),
      method !== "tally" &&
        !pocketsWait &&
        (rolls || unknown.length > 0) &&
        view.history.length === 0 &&
        button("reroll"),
      method === "shares" &&
        rolls &&
        (!view.empty || view.history.length > 0) &&
        !sacked &&
        houseRules(method).magic &&
        button("sack"),
      open && button("close"),
    ].filter(Boolean),
  };
}
