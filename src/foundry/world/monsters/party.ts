import { sum } from "../../../sum.js";
import { numberAt, valueAt } from "../../../systems/data.js";
import { isPile } from "../../../systems/items.js";
import { currentSystem } from "./current-system.js";

/** The actor that holds the party's shared goods, in the systems that have one. */
export function partyActor(): Actor.Implementation | undefined {
  const primary = valueAt(game.actors, "party");
  const { party } = currentSystem();
  return primary instanceof Actor ? primary : game.actors.find(({ type }) => type === party?.type);
}

/** The system's own party; failing that, the characters that players own; failing that, all. Never retainers or piles. */
export function partyMembers(): Actor.Implementation[] {
  const { characterTypes, isFollower, party } = currentSystem();
  const characters = game.actors.filter(
    (actor) => characterTypes.includes(actor.type) && !isFollower?.(actor) && !isPile(actor),
  );
  // Members are listed as ids, UUIDs or records of either.
  const roster = JSON.stringify(valueAt(partyActor()?.toObject(), party?.members ?? "") ?? "");
  const enrolled = characters.filter(
    ({ id, flags }) => roster.includes(id) || valueAt(flags, `${game.system.id}.party`),
  );
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return [enrolled, played].find(({ length }) => length > 0) ?? characters;
}

/** The members' mean level, or undefined where their sheets give none. */
export function partyLevel(): number | undefined {
  const { level = "" } = currentSystem();
  const levels = partyMembers().flatMap(({ system }) => numberAt(system, level) ?? []);
  if (levels.length === 0) return undefined;
  return Math.max(1, Math.round(sum(levels) / levels.length));
}
