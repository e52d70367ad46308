// Rolls what the fallen turn up. Nothing here writes.
import { startRolling } from "../../../dice/roller.js";
import { LIMITS } from "../../../input.js";
import { groupsOf, inParts, keepsPace, kindOf, sharesOwed } from "../../../loot/fallen.js";
import { emptyHoard, type EncounterStash, type Find } from "../../../loot/stash.js";
import { rollLairMagic } from "../../../treasure/methods/shares.js";
import { type HoardRequest, rollHoard } from "../../../treasure/roll-hoard.js";
import { loadChance } from "../../world/treasure/chance.js";
import { houseRules, xpOptions } from "../../world/treasure/options.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";

const LAIR = "lair";
const POCKETS = "pockets";

/** Each foe from `from` on has a find of its own, so no combat is too large and any foe can be taken off again. */
export async function rollFinds(stash: EncounterStash, from: number, closing: boolean): Promise<Find[]> {
  const { seed, coinage, title, foes } = stash;
  const { method } = stash.encounter;
  const chance = await loadChance();
  function roll(id: string, request: HoardRequest): Find {
    const hoard = rollHoard({ ...request, coinage }, { ...chance, seed: `${seed}/${id}` });
    return { id, hoard: beforeWriting(hoard, { to: "loot", name: title }) };
  }

  if (method === "shares") {
    const rules = houseRules(method);
    // At the game's pace each foe pays for its own XP, so no half Hit Die may go without a roll.
    if (keepsPace(rules)) {
      return foes.slice(from).flatMap((foe) => {
        const monsters = groupsOf([foe]);
        return monsters.length > 0 ? roll(foe.id, { ...rules, method, monsters, lair: false }) : [];
      });
    }
    return foes.slice(from).flatMap((foe, at) => {
      const dice = sharesOwed(foes.slice(0, from + at), foe);
      const monsters = groupsOf([foe]).map((group) => ({ ...group, dice }));
      return dice > 0 ? { ...roll(foe.id, { ...rules, method, monsters, lair: false }), kind: kindOf(foe) } : [];
    });
  }
  const { pockets, ownXp } = xpOptions.read();
  if (method !== "xp" || !closing || !pockets) return [];
  return inParts(foes, LIMITS.monsters).map((groups, part) => {
    const monsters = groups.map((group) => ({ ...group, xp: ownXp ? group.xp : undefined }));
    return roll(`${POCKETS} ${part}`, { ...houseRules(method), method, monsters, wandering: true });
  });
}

export async function rollLair(stash: EncounterStash): Promise<Find> {
  const hd = Math.max(0, ...groupsOf(stash.foes.slice(0, stash.encounter.rolled)).map((group) => group.hd));
  const roller = startRolling({ ...(await loadChance()), seed: `${stash.seed}/${LAIR}` });
  const magic = rollLairMagic(hd, houseRules("shares"), roller);
  const found = { ...emptyHoard(stash), magic, rolls: roller.rolls };
  return { id: LAIR, hoard: beforeWriting(found, { to: "loot", name: stash.title }) };
}

/** All of an encounter's finds again, for the foes that it now has. */
export async function rollAfresh(stash: EncounterStash): Promise<EncounterStash> {
  const { rolled, open, sacked } = stash.encounter;
  const finds = await rollFinds({ ...stash, foes: stash.foes.slice(0, rolled) }, 0, !open);
  return { ...stash, finds: sacked ? [...finds, await rollLair(stash)] : finds };
}
