import { hashText } from "../../../dice/random.js";
import { startRolling } from "../../../dice/roller.js";
import { type Foe, groupsOf, sharesOwed } from "../../../loot/fallen.js";
import { take } from "../../../loot/portions.js";
import { adding, type EncounterStash, leaving, withEncounter } from "../../../loot/stash.js";
import { mergeHoards } from "../../../treasure/edit.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { rollLairMagic } from "../../../treasure/methods/shares.js";
import { type HoardRequest, rollHoard } from "../../../treasure/roll-hoard.js";
import { t } from "../../common/i18n.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { defaultMethod, houseCoinage, houseRules, xpOptions } from "../../world/treasure/options.js";
import { addAllToTally } from "../treasure/tally.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { showCard } from "./card.js";
import { type Find, findHomes } from "./destinations.js";
import { bodyOf, foeOf, markLooted } from "../../world/loot/foes.js";
import { saveStash } from "./ledger.js";
import { lootOptions } from "../../world/loot/options.js";
import { handOut } from "./transfer.js";

/** Its id and seed come from its first foe, so that two tabs that both believed themselves in charge write the same. */
export function newEncounter(first: Foe, place: string, scene: string): EncounterStash {
  const seed = (hashText(first.uuid) >>> 0).toString(36);
  const method = defaultMethod("fallen");
  return {
    id: `${place} ${first.uuid}`,
    title: t("Loot.Title", { foe: first.name, scene }),
    revision: 0,
    left: { seed, coinage: houseCoinage(), value: 0, lots: [], magic: [], rolls: [] },
    handOuts: [],
    encounter: { place, method, open: true, sacked: false, fallen: [], rolled: 0, settled: 0, rooms: [] },
  };
}

/** Rolls for the fallen that have not been rolled for. The loot reaches the ledger before it goes anywhere else. */
export async function rollWaiting(stash: EncounterStash, closing: boolean): Promise<void> {
  const { where } = lootOptions.read();
  const counted = withEncounter(stash, { rolled: stash.encounter.fallen.length, open: !closing, closing });
  const finds = await rollFinds(stash, stash.encounter.rolled, closing, where === "body");
  const saved = await saveStash(
    adding(
      counted,
      finds.map(({ hoard }) => hoard),
    ),
  );
  if (where === "card" || finds.length === 0) return;

  const { portions, kept, note } = await findHomes(stash, finds, where);
  const rest = withEncounter(leaving(saved, mergeHoards([stash.left, ...kept])), { note });
  await (portions.length > 0 ? handOut(rest, portions) : saveStash(rest));
}

/** All that follows a roll. Each step may be repeated, and the last records that none is owed. */
export async function settle(stash: EncounterStash): Promise<void> {
  const { method, fallen, rolled, settled, closing } = stash.encounter;
  const foes = fallen.slice(settled, rolled);
  if (method === "tally") await addAllToTally(foes.map(({ uuid, cv = 0 }) => ({ id: uuid, points: cv })));
  await showCard(stash);
  await markLooted(foes);
  if (settled < rolled || closing) await saveStash(withEncounter(stash, { settled: rolled, closing: false }));
}

export async function sackLair(stash: EncounterStash): Promise<EncounterStash> {
  const { fallen, rolled, sacked } = stash.encounter;
  if (sacked) return stash;
  const hd = Math.max(0, ...groupsOf(fallen.slice(0, rolled)).map((group) => group.hd));
  const roller = startRolling({ seed: `${stash.left.seed}/lair`, tables: await loadTables() });
  const magic = rollLairMagic(hd, houseRules("shares"), roller);
  const found = { ...stash.left, value: 0, lots: [], magic, rolls: roller.rolls };
  return withEncounter(adding(stash, [beforeWriting(found, { to: "loot", name: stash.title })]), { sacked: true });
}

/** The foes are read afresh, so that a GM can put right a code or missing Hit Dice and roll again. */
export async function rerollEncounter(stash: EncounterStash, seed: string): Promise<EncounterStash> {
  const { fallen, rolled, open, sacked } = stash.encounter;
  const reread = fallen.map((foe) => {
    const body = bodyOf(foe);
    return { ...((body && foeOf(body)) ?? foe), provided: foe.provided };
  });
  const emptied = withEncounter(leaving(stash, { ...take(stash.left, () => 0).taken, seed }), {
    sacked: false,
    fallen: reread,
  });
  const finds = await rollFinds(withEncounter(emptied, { fallen: reread.slice(0, rolled) }), 0, !open, false);
  const refilled = adding(
    emptied,
    finds.map(({ hoard }) => hoard),
  );
  return sacked ? sackLair(refilled) : refilled;
}

async function rollFinds(stash: EncounterStash, from: number, closing: boolean, singly: boolean): Promise<Find[]> {
  const { method, fallen } = stash.encounter;
  const { seed, coinage } = stash.left;
  const tables = await loadTables();
  const finds: Find[] = [];
  function roll(foes: Foe[], request: HoardRequest & { monsters: object[] }, label: number | string): void {
    if (request.monsters.length === 0) return;
    const rolled: Hoard = rollHoard({ ...request, coinage }, { seed: `${seed}/${label}`, tables });
    finds.push({ foes, hoard: beforeWriting(rolled, { to: "loot", name: stash.title }) });
  }

  const step = singly ? 1 : fallen.length;
  for (let next = from; method === "shares" && next < fallen.length; next += step) {
    const foes = fallen.slice(next, next + step);
    const monsters = sharesOwed(fallen.slice(0, next), foes);
    roll(foes, { ...houseRules(method), method, monsters, lair: false }, next);
  }
  const { pockets, ownXp } = xpOptions.read();
  if (method === "xp" && closing && pockets) {
    const monsters = groupsOf(fallen).map((group) => ({ ...group, xp: ownXp ? group.xp : undefined }));
    roll(fallen, { ...houseRules(method), method, monsters, wandering: true }, method);
  }
  return finds;
}
