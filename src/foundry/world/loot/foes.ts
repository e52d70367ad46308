import * as v from "valibot";
import { LIMITS } from "../../../input.js";
import type { Foe } from "../../../loot/fallen.js";
import { carriedBy } from "../../../systems/items.js";
import { stockedRoomOf } from "../key/stocked-room.js";
import { currentSystem } from "../monsters/current-system.js";
import { factsOf } from "../monsters/facts.js";
import { flagRecord } from "../../records/record.js";
import { defaultMethod } from "../treasure/options.js";
import { carriesRolledPockets } from "../../records/wandering/wanderers.js";
import { systemAsSet } from "./gifts.js";
import { lootOptions, sceneOptOut } from "./options.js";

/** Outlasts the ledger, which the GM may delete. It holds the actor's UUID, so that a copied token starts afresh. */
const lootedMark = flagRecord({ key: "looted", version: 1, schema: v.string() });

export function givesLoot(token: TokenDocument.Implementation): boolean {
  const { actor, parent: scene } = token;
  if (!actor || !scene || lootOptions.read().when === "off" || sceneOptOut.isOn(scene)) return false;
  if (token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY || lootedMark.read(token) === actor.uuid) return false;
  // Some GMs let everyone own the monsters, so that players can apply damage.
  const isEveryonesFoe =
    token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE &&
    actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  if ((actor.hasPlayerOwner && !isEveryonesFoe) || currentSystem().isFollower?.(actor)) return false;
  const facts = factsOf(actor);
  // The last monster of a stocked room must clear it, whatever that monster is.
  return facts !== null && (!facts.noLoot || stockedRoomOf(token) !== null);
}

export function foeOf(token: TokenDocument.Implementation): Foe | undefined {
  const { actor } = token;
  const facts = actor && factsOf(actor);
  if (!facts) return undefined;
  const { code, xp, cv } = facts;
  // One mistyped sheet must not stop the others' loot.
  const hd = Number(facts.hd) > LIMITS.hd ? null : facts.hd;
  const provided = stockedRoomOf(token) !== null || (defaultMethod("fallen") === "xp" && carriesRolledPockets(token));
  const carried = carriedBy(systemAsSet(), actor);
  return { uuid: actor.uuid, token: token.uuid, name: actor.name, hd, code, xp, cv, carried, provided };
}

/** Undefined once the GM has cleared the corpse away. */
export function bodyOf(foe: Foe): TokenDocument.Implementation | undefined {
  const token = fromUuidSync(foe.token);
  return token instanceof TokenDocument.implementation ? token : undefined;
}

export async function markLooted(foes: Foe[]): Promise<void> {
  for (const scene of new Set(foes.map((foe) => bodyOf(foe)?.parent))) {
    const marks = foes.flatMap((foe) => {
      const body = bodyOf(foe);
      return body && body.parent === scene ? { _id: body.id, flags: lootedMark.flags(foe.uuid) } : [];
    });
    await scene?.updateEmbeddedDocuments("Token", marks);
  }
}
