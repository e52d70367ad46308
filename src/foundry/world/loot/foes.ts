import { LIMITS } from "../../../input.js";
import { type Foe, keepsPace } from "../../../loot/fallen.js";
import { classicTypeOf } from "../../../monsters/classic-types.js";
import { carriedBy } from "../../../systems/items.js";
import { stampRecord } from "../../records/key/stamp.js";
import { pocketsRolled } from "../../records/wandering/wanderers.js";
import { isOurs } from "../key/stamps.js";
import { stockedRoomOf } from "../key/stocked-room.js";
import { factsOf } from "../monsters/facts.js";
import { defaultMethod, partyRules } from "../treasure/house-rules.js";
import { xpOptions } from "../treasure/options.js";
import { isFoe } from "./defeat.js";
import { systemAsSet } from "./holders.js";

export function givesLoot(token: TokenDocument.Implementation): boolean {
  const facts = token.actor && isFoe(token) && factsOf(token.actor);
  // The last monster of a stocked room must clear it, whatever that monster is.
  return !!facts && (!facts.noLoot || stockedRoomOf(token) !== null);
}

export function foeOf(token: TokenDocument.Implementation): Omit<Foe, "id"> | undefined {
  const { actor } = token;
  const facts = actor && factsOf(actor);
  if (!facts) return undefined;
  const { name, nature, treasureThemes, code, rating, xp, cv } = facts;
  const method = defaultMethod("fallen");
  const treasureType = facts.treasureType ?? (method === "type" ? classicTypeOf(name) : undefined);
  // One mistyped sheet must not stop the others' loot.
  const hd = Number(facts.hd) > LIMITS.hd ? null : facts.hd;
  // Shares are a monster's parts and gear, which come on top of its pockets, unless a game's pace sets the total.
  const pocketsAreAll = ["xp", "type"].includes(method) || keepsPace(partyRules());
  const provided = stockedRoomOf(token) !== null || (pocketsAreAll && carriesRolledPockets(token));
  const carried = carriedBy(systemAsSet(), actor);
  return {
    uuid: actor.uuid,
    token: token.uuid,
    name,
    nature,
    treasureThemes,
    treasureType,
    hd,
    code,
    rating,
    xp,
    cv,
    carried,
    provided,
  };
}

/** A copy that the GM made of a wanderer has its flags, but was not counted when their pockets were rolled. */
function carriesRolledPockets(token: TokenDocument.Implementation): boolean {
  return pocketsRolled.isOn(token) && (isOurs(token) || !stampRecord.isOn(token));
}

/** These methods roll once for all the fallen, when the encounter closes. */
export const searchesPockets = (method: string) => method === "type" || (method === "xp" && xpOptions.read().pockets);

/** Undefined once the GM has cleared the corpse away. */
export function bodyOf({ token: uuid }: Pick<Foe, "token">): TokenDocument.Implementation | undefined {
  const token = fromUuidSync(uuid);
  return token instanceof TokenDocument.implementation ? token : undefined;
}
