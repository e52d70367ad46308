// Small marks on the world's own documents. Those that hold an actor's UUID do so that a copied token starts afresh.
import * as v from "valibot";
import { flagRecord } from "../record.js";

const textMark = (key: string) => flagRecord({ key, version: 1, schema: v.string() });

export const sceneOptOut = flagRecord({ key: "noLoot", version: 1, schema: v.literal(true) });

/** On the actor, effect or combatant whose change was a defeat. */
export const fellStamp = textMark("fell");

/** On a token that has given its loot. It outlasts the ledger, which the GM may delete. */
export const lootedMark = textMark("looted");

/** On a token that the GM took off the card while it was still down. Only a new fall counts. */
export const sparedMark = textMark("spared");

/** These three hold a stash's id: on its pile's token, on the GMs' card and on the players'. */
export const pileMark = textMark("pile");
export const lootCardMark = textMark("lootCard");
export const takeCardMark = textMark("takeCard");
