import type { Foe } from "../../../loot/fallen.js";
import { type ClearedRoom, type EncounterStash, isEncounter, withEncounter } from "../../../loot/stash.js";
import { guarded, messageOf, notify } from "../../common/errors.js";
import { inTurn, isExecutor } from "../executor.js";
import { t } from "../../common/i18n.js";
import { clearRoomOf } from "../key/cleared.js";
import { stockedRoomOf } from "../../world/key/stocked-room.js";
import { combatantsOf, isDefeated } from "../../world/loot/defeat.js";
import { newEncounter, rollWaiting, settle } from "./encounter.js";
import { foeOf, givesLoot } from "../../world/loot/foes.js";
import { allStashes, readStash, saveStash } from "./ledger.js";
import { lootOptions } from "../../world/loot/options.js";

/** Milliseconds. A fireball's victims are updated one after another; this pause gathers them into one write. */
const LULL = 250;

interface Fall {
  foe: Foe;
  token: TokenDocument.Implementation;
  place: string;
}

/** Falls that are not yet in the ledger, by foe. */
const falls = new Map<string, Fall>();
/** The foes still standing when each combat ended. */
const survivors = new Map<string, string[]>();

export const sweepSoon = foundry.utils.debounce(
  guarded(() => inTurn(sweep)),
  LULL,
);

export function noteFall(token: TokenDocument.Implementation, combat = combatantsOf(token)[0]?.parent): void {
  const foe = isExecutor() && givesLoot(token) && foeOf(token);
  const place = (combat ?? token.parent)?.uuid;
  if (!foe || !place || falls.has(foe.uuid)) return;
  falls.set(foe.uuid, { foe, token, place });
  sweepSoon();
}

export function noteCombatEnd(combat: Combat.Implementation): void {
  if (!isExecutor()) return;
  const standing = [];
  for (const { token, defeated } of combat.combatants) {
    if (token && (defeated || isDefeated(token))) noteFall(token, combat);
    else if (token?.actor) standing.push(token.actor.uuid);
  }
  survivors.set(combat.uuid, standing);
  sweepSoon();
}

/** Brings the ledger up to date with the world. Whatever fails here is found undone, and tried again, next time. */
async function sweep(): Promise<void> {
  // The tab that took over finds these falls by their stamps.
  if (!isExecutor()) return falls.clear();
  const encounters = allStashes().filter(isEncounter);
  for (const { uuid } of encounters.flatMap(({ encounter }) => encounter.fallen)) falls.delete(uuid);

  const fresh = [...falls.values()].sort((a, b) => a.foe.uuid.localeCompare(b.foe.uuid));
  const work = new Map<EncounterStash, Fall[]>(encounters.map((stash) => [stash, []]));
  for (const fall of fresh) {
    const open = [...work.keys()].find(({ encounter }) => encounter.open && encounter.place === fall.place);
    const stash = open ?? newEncounter(fall.foe, fall.place, fall.token.parent?.name ?? "");
    work.set(stash, [...(work.get(stash) ?? []), fall]);
  }
  for (const [stash, itsFalls] of work) {
    await advance(stash, itsFalls).catch((error: unknown) => {
      console.error(error);
      notify("error", t("Loot.Errors.Interrupted", { cause: messageOf(error) }));
    });
  }
}

async function advance(stash: EncounterStash, fresh: Fall[]): Promise<void> {
  const { place, open, fallen, rooms, rolled, settled, closing } = stash.encounter;
  const inCombat = place.startsWith("Combat.");
  const ended = open && inCombat && !fromUuidSync(place);
  if (fresh.length === 0 && !ended && !closing && settled === rolled) return;

  const cleared = (await clearRooms(fresh)).filter(({ id }) => !rooms.some((room) => room.id === id));
  // A foe that waited for the combat's end, and was on its feet again by then, has not been defeated.
  const stayedDown = ({ uuid }: Foe, index: number) => index < rolled || !survivors.get(place)?.includes(uuid);
  const foes = [...fallen, ...fresh.map(({ foe }) => foe)].filter(stayedDown);
  const grown = withEncounter(stash, { fallen: foes, rooms: [...rooms, ...cleared] });
  try {
    if (open && inCombat && !ended && lootOptions.read().when === "end") await saveStash(grown);
    else if (ended || fresh.length > 0) await rollWaiting(grown, ended);
  } finally {
    const saved = readStash(stash.id);
    if (saved && isEncounter(saved) && (saved.encounter.rolled > 0 || ended)) await settle(saved);
  }
  for (const { foe } of fresh) falls.delete(foe.uuid);
}

async function clearRooms(fresh: Fall[]): Promise<ClearedRoom[]> {
  const cleared = new Map<string, ClearedRoom>();
  for (const { token } of fresh) {
    const room = stockedRoomOf(token);
    if (!room || cleared.has(room.stashId)) continue;
    const others = room.tokenIds.flatMap((id) => token.parent?.tokens.get(id) ?? []);
    if (others.some((other) => givesLoot(other) && !falls.has(other.actor?.uuid ?? "") && !isDefeated(other))) continue;
    await clearRoomOf(token);
    cleared.set(room.stashId, { id: room.stashId, title: room.title, hoard: room.hoard, cache: room.cache });
  }
  return [...cleared.values()];
}
