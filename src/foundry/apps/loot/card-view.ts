import { countByName, type Foe, groupsOf, keepsPace } from "../../../loot/fallen.js";
import { splitCoins } from "../../../loot/portions.js";
import { type EncounterStash, isEncounter, leftIn, type Stash } from "../../../loot/stash.js";
import { formatCoins, formatCount } from "../../../money/format.js";
import { countOf } from "../../../monsters/names.js";
import { sumOf } from "../../../sum.js";
import { holdsNothing } from "../../../treasure/describe.js";
import { hasLairTreasure } from "../../../treasure/types/notation.js";
import { listInWords, t } from "../../common/i18n.js";
import { searchesPockets } from "../../world/loot/foes.js";
import { canHold, systemProblem } from "../../world/loot/holders.js";
import { stashView } from "../../world/loot/stash-view.js";
import { partyActor, partyMembers } from "../../world/monsters/party.js";
import { timesInWords } from "../../world/treasure/amounts.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { houseRules } from "../../world/treasure/house-rules.js";

/** A world with no party set up may hold dozens of characters. The window lists them all. */
const MOST_TAKERS = 9;

export function cardView(stash: Stash) {
  const left = leftIn(stash);
  const view = stashView(stash, left);
  const fight = isEncounter(stash) ? encounterView(stash) : undefined;
  const members = partyMembers().filter(canHold);
  const takers = [partyActor() ?? [], members].flat().filter(canHold);
  const canGive = !view.empty && !view.unfinished;
  const isSpent = view.empty && view.history.length > 0;
  const canSplit = members.length > 1 && !holdsNothing(splitCoins(left, members.length).each);
  return {
    ...view,
    ...fight,
    hoard: (fight?.showsHoard ?? true) && !isSpent && hoardView(left, { links: true }),
    notes: [
      ...(fight?.notes ?? []),
      isSpent && t("Loot.Window.Empty"),
      !view.empty && (stash.encounter?.note ?? systemProblem()),
    ].filter(Boolean),
    takers: canGive && takers.slice(0, MOST_TAKERS).map(({ name, uuid }) => ({ name, uuid })),
    buttons: {
      ...fight?.buttons,
      split: canGive && canSplit && members.map(({ uuid }) => uuid).join(" "),
      give: canGive,
      // By shares, only a lair that held treasure can hold magic.
      sack: fight?.buttons.sack && (!view.empty || isSpent || stash.encounter?.method === "type"),
    },
  };
}

function encounterView({ encounter, foes, finds, gifts, rooms }: EncounterStash) {
  const { method, open, sacked, rolled } = encounter;
  const fallen = foes.slice(0, rolled);
  const rolls = method !== "tally" && groupsOf(fallen).length > 0;
  const namesOf = (foes: Foe[]) => countByName(foes.filter(({ provided }) => !provided)).map(([name]) => name);
  const unknown = namesOf(fallen.filter(({ hd }) => hd === null));
  const untyped = namesOf(fallen.filter(({ hd, treasureType }) => method === "type" && hd !== null && !treasureType));
  const points = sumOf(fallen, ({ cv = 0 }) => cv);
  const hasMagic = finds.some(({ hoard }) => hoard.magic.length > 0);
  const pocketsWait = rolls && open && searchesPockets(method);
  return {
    fallen: listInWords(countByName(foes).map(([name, count]) => countOf(name, count))) || t("Loot.Card.Nobody"),
    showsHoard: rolls && (!pocketsWait || sacked),
    carried: carriedInWords(fallen.flatMap(({ carried }) => carried)),
    notes: [
      rolled < foes.length && t("Loot.Card.Waiting"),
      method === "tally" && t("Loot.Card.Tally", { points: formatCount(points) }),
      method !== "tally" && unknown.length > 0 && t("Loot.Card.NoHitDice", { names: listInWords(unknown) }),
      untyped.length > 0 && t("Loot.Card.NoType", { names: listInWords(untyped) }),
      method !== "tally" && rooms.length === 0 && fallen.some(({ provided }) => provided) && t("Loot.Card.Provided"),
      pocketsWait && t("Loot.Card.Pockets"),
      sacked && t(`Loot.Card.${method === "type" ? "SackedByType" : hasMagic ? "Sacked" : "SackedBare"}`),
    ],
    rooms: rooms.map(({ id, title, treasure, hoard, cache }) => ({
      id,
      title,
      holdsTreasure: !!(treasure ?? hoard ?? cache),
    })),
    buttons: {
      reroll: method !== "tally" && !pocketsWait && (rolls || unknown.length > 0) && gifts.length === 0,
      sack: !sacked && hasLair(method, fallen),
      withdraw: foes.length > 0,
      close: open,
    },
  };
}

function hasLair(method: string, fallen: Foe[]): boolean {
  const [groups, rules] = [groupsOf(fallen), houseRules("shares")];
  if (keepsPace(rules)) return false;
  if (method === "type") return groups.some(({ treasureType }) => hasLairTreasure(treasureType));
  return method === "shares" && groups.length > 0 && rules.magic;
}

function carriedInWords(things: Foe["carried"]): string {
  const coins = countByName(things.filter(({ coin }) => coin)).map(([coin, count]) => formatCoins(count, coin));
  const gear = countByName(things.filter(({ coin }) => !coin));
  return [...coins, ...gear.map(([name, count]) => timesInWords(name, count))].join("; ");
}
