// Rolls what the fallen turn up. Nothing here writes.
import { startRolling } from "../../../dice/roller.js";
import { LIMITS } from "../../../input.js";
import { type FallenGroup, type Foe, groupsOf, inParts, keepsPace, kindOf, sharesOwed } from "../../../loot/fallen.js";
import type { EncounterStash, Find } from "../../../loot/stash.js";
import { emptyHoard } from "../../../treasure/edit.js";
import { rollLairMagic } from "../../../treasure/methods/shares.js";
import { type HoardRequest, rollHoard } from "../../../treasure/roll-hoard.js";
import { lairTypeOf } from "../../../treasure/types/notation.js";
import { searchesPockets } from "../../world/loot/foes.js";
import { loadChance } from "../../world/treasure/chance.js";
import { houseRules, partyRules } from "../../world/treasure/house-rules.js";
import { xpOptions } from "../../world/treasure/options.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";

const LAIR = "lair";

/** What is owed for the foes from `from` on. No roll is for more than one hoard takes, so no combat is too large. */
export async function rollFinds(stash: EncounterStash, from: number, closing: boolean): Promise<Find[]> {
  const { method } = stash.encounter;
  const roll = await finder(stash);
  if (method === "shares") return rollShares(stash.foes, from, roll);
  if (!closing || !searchesPockets(method)) return [];
  const { ownXp } = xpOptions.read();
  return inParts(stash.foes, LIMITS.monsters).flatMap((groups, part) => {
    const id = `pockets ${part}`;
    // At the game's pace the fallen pay once for their XP, so their lair's types are rolled now and not again.
    if (method === "type") return rollTypes(id, groups, keepsPace(partyRules()), roll);
    const monsters = groups.map((group) => ({ ...group, xp: ownXp ? group.xp : undefined }));
    return roll(id, { ...houseRules("xp"), method: "xp", monsters, wandering: true });
  });
}

export async function rollLair(stash: EncounterStash): Promise<Find[]> {
  const groups = groupsOf(stash.foes.slice(0, stash.encounter.rolled));
  if (stash.encounter.method === "type") {
    const lairs = groups.map((group) => ({ ...group, count: 1, treasureType: lairTypeOf(group.treasureType) }));
    return rollTypes(LAIR, lairs, true, await finder(stash));
  }
  const roller = startRolling({ ...(await loadChance()), seed: `${stash.seed}/${LAIR}` });
  const magic = rollLairMagic(Math.max(0, ...groups.map(({ hd }) => hd)), houseRules("shares"), roller);
  const found = { ...emptyHoard(stash), magic, rolls: roller.rolls };
  return [{ id: LAIR, hoard: beforeWriting(found, { to: "loot", name: stash.title }) }];
}

/** All of an encounter's finds again, for the foes that it now has. */
export async function rollAfresh(stash: EncounterStash): Promise<EncounterStash> {
  const { rolled, open, sacked } = stash.encounter;
  const finds = await rollFinds({ ...stash, foes: stash.foes.slice(0, rolled) }, 0, !open);
  return { ...stash, finds: sacked ? [...finds, ...(await rollLair(stash))] : finds };
}

type Finder = (id: string, request: HoardRequest) => Find;

async function finder({ seed, coinage, title }: EncounterStash): Promise<Finder> {
  const chance = await loadChance();
  return (id, request) => {
    const hoard = rollHoard({ ...request, coinage }, { ...chance, seed: `${seed}/${id}` });
    return { id, hoard: beforeWriting(hoard, { to: "loot", name: title }) };
  };
}

/** Each foe has a find of its own, so that any of them can be taken off the card again. */
function rollShares(foes: Foe[], from: number, roll: Finder): Find[] {
  const rules = { ...houseRules("shares"), method: "shares", lair: false } as const;
  return foes.slice(from).flatMap((foe, at) => {
    const [group] = groupsOf([foe]);
    if (!group) return [];
    // At the game's pace each foe pays for its own XP, so no half Hit Die may go without a roll.
    if (keepsPace(rules)) return roll(foe.id, { ...rules, monsters: [group] });
    const dice = sharesOwed(foes.slice(0, from + at), foe);
    return dice > 0 ? { ...roll(foe.id, { ...rules, monsters: [{ ...group, dice }] }), kind: kindOf(foe) } : [];
  });
}

function rollTypes(id: string, groups: FallenGroup[], lair: boolean, roll: Finder): Find[] {
  const monsters = groups.flatMap(({ treasureType, ...group }) => (treasureType ? { ...group, treasureType } : []));
  return monsters.length > 0 ? [roll(id, { ...houseRules("type"), method: "type", monsters, lair })] : [];
}
