import * as v from "valibot";
import { type Foe, foeSchema } from "../../../loot/fallen.js";
import { type ClearedRoom, type EncounterStash, isEncounter } from "../../../loot/stash.js";
import { derivedId } from "../../common/documents.js";
import { messageOf } from "../../common/errors.js";
import { lootOptions } from "../../records/loot/options.js";
import { stockedRoomOf } from "../../world/key/stocked-room.js";
import { isDefeated } from "../../world/loot/defeat.js";
import { bodyOf, givesLoot } from "../../world/loot/foes.js";
import { allFallen, allHeads, hasEnded, isBehind, isCombat, readStash, stashFor } from "../../world/loot/ledger.js";
import { defineCommand } from "../command.js";
import { clearRoomOf } from "../key/cleared.js";
import { bringCardDown } from "./cards.js";
import { newEncounter, rollWaiting, settle, withFoes } from "./encounter.js";
import { saveStash } from "./ledger.js";
import { encounterFor } from "./request.js";
import { noteStop } from "./transfer.js";

/** `place` is the UUID of the foe's combat or, outside combat, of its scene. */
const fallSchema = v.object({ foe: v.omit(foeSchema, ["id"]), place: v.string() });

type Fall = v.InferOutput<typeof fallSchema>;

/**
 * Brings the ledger up to date with the world, and returns why any part of that failed.
 * Whatever fails is found undone, and tried again, next time.
 */
export const gatherLoot = defineCommand({
  from: "gm",
  /** `standing` are the actors who were on their feet when their combat ended. */
  input: v.object({ falls: v.array(fallSchema), standing: v.array(v.string()) }),
  async run({ falls, standing }): Promise<string[]> {
    const known = falls.length > 0 ? allFallen() : new Set();
    const fresh = falls.filter(({ foe }) => !known.has(foe.uuid)).sort((a, b) => a.foe.uuid.localeCompare(b.foe.uuid));
    const heads = allHeads();
    const problems: string[] = [];
    const attempt = (work: () => Promise<unknown>) =>
      work().catch((error: unknown) => {
        console.error(error);
        problems.push(messageOf(error));
      });

    for (const { id } of heads.filter(({ unfinished }) => unfinished)) await attempt(() => noteStop(stashFor({ id })));
    const openAt = (place: string) => heads.find(({ encounter }) => encounter?.open && encounter.place === place);
    const places = new Set(fresh.map(({ place }) => place));
    for (const { id } of heads.filter(
      (head) => isBehind(head) && ![...places].some((place) => openAt(place) === head),
    )) {
      await attempt(() => advance(encounterFor(id), [], standing));
    }
    for (const place of places) {
      const here = fresh.filter((fall) => fall.place === place);
      const id = openAt(place)?.id;
      await attempt(async () =>
        advance(id ? encounterFor(id) : newEncounter(place, here[0]?.foe.uuid ?? ""), here, standing),
      );
    }
    return problems;
  },
});

async function advance(stash: EncounterStash, falls: Fall[], standing: string[]): Promise<void> {
  const { place, open, rolled, withdrawn = 0 } = stash.encounter;
  const ended = hasEnded(stash);
  const fresh = falls.map(({ foe }): Foe => ({ ...foe, id: derivedId(`${stash.id} ${foe.uuid} ${withdrawn}`) }));
  const cleared = (await clearRooms(fresh)).filter(({ id }) => !stash.rooms.some((room) => room.id === id));
  // A foe that waited for the combat's end, and was on its feet again by then, has not been defeated.
  const stayedDown = ({ uuid }: Foe, index: number) => index < rolled || !ended || !standing.includes(uuid);
  const foes = [...stash.foes, ...fresh];
  const stillHeld = await reopenRooms(foes.filter((foe, index) => !stayedDown(foe, index)));
  const rooms = [...stash.rooms, ...cleared].filter(({ id }) => !stillHeld.includes(id));
  const grown = withFoes({ ...stash, rooms }, foes.filter(stayedDown));
  try {
    if (open && isCombat(place) && !ended && lootOptions.read().when === "end") await saveStash(grown);
    else if (ended || fresh.length > 0) await rollWaiting(grown, ended);
  } finally {
    const saved = readStash(stash.id);
    if (saved && isEncounter(saved)) await settle(saved);
  }
  if (ended && grown.foes.length > 0) await bringCardDown(grown);
}

async function clearRooms(fresh: Foe[]): Promise<ClearedRoom[]> {
  const down = new Set(fresh.map(({ token }) => token));
  const cleared = new Map<string, ClearedRoom>();
  for (const token of fresh.flatMap((foe) => bodyOf(foe) ?? [])) {
    const room = stockedRoomOf(token);
    if (!room || cleared.has(room.stashId)) continue;
    const others = room.tokenIds.flatMap((id) => token.parent?.tokens.get(id) ?? []);
    if (others.some((other) => !down.has(other.uuid) && givesLoot(other) && !isDefeated(other))) continue;
    await clearRoomOf(token);
    const { stashId: id, title, keyId, pageId, hoard, cache } = room;
    cleared.set(id, { id, title, ...((hoard ?? cache) && { treasure: { keyId, pageId } }) });
  }
  return [...cleared.values()];
}

/** Returns the ids of the rooms that these foes hold after all. */
async function reopenRooms(risen: Foe[]): Promise<string[]> {
  const bodies = risen.flatMap((foe) => bodyOf(foe) ?? []);
  for (const body of bodies) await clearRoomOf(body, false);
  return bodies.flatMap((body) => stockedRoomOf(body)?.stashId ?? []);
}
