// Asking an unlinked token for its actor builds one, so the search goes by source data until it finds a stamp.
import { valueAt } from "../../../systems/data.js";
import { fellStamp, lootedMark, sparedMark } from "../../records/loot/marks.js";
import { isDefeated } from "./defeat.js";

/** The tokens that fell while no GM was there to see it. */
export function unlootedTokens(): TokenDocument.Implementation[] {
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  const marked = new Set(combatants.filter(fellStamp.isOn).map(({ tokenId }) => tokenId));
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .filter((token) => !isDoneWith(token) && (marked.has(token.id) || hasStamp(token)))
    .filter((token) => isDefeated(token, { stampedOnly: true }));
}

/** The UUID that the token's actor has. */
function actorUuidOf({ uuid, actorId, actorLink }: TokenDocument.Implementation): string {
  return actorLink ? `Actor.${actorId}` : `${uuid}.Actor.${actorId}`;
}

function isDoneWith(token: TokenDocument.Implementation): boolean {
  return [lootedMark, sparedMark].some((mark) => mark.peek(token) === actorUuidOf(token));
}

function hasStamp(token: TokenDocument.Implementation): boolean {
  const source = valueAt(
    token.actorLink ? game.actors.get(token.actorId ?? "") : token,
    token.actorLink ? "_source" : "_source.delta",
  );
  const bearers = [source, ...Object.values(valueAt(source, "effects") ?? {})];
  return bearers.some((bearer) => fellStamp.peek({ flags: Object(valueAt(bearer, "flags")) }) === actorUuidOf(token));
}
