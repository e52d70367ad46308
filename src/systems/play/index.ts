// What is needed to run a room. Only pages and cards use it, so nothing that loads at start-up may import it.
import type { Monster } from "../../monsters/monster.js";
import { formatHitDice } from "../../monsters/hit-dice.js";
import { bandFor, type Bands } from "../../tables/bands.js";
import type { ActorData } from "../system.js";
import { acksPlay, basicFantasyPlay, dccPlay, dolmenwoodPlay, fantasticDepthsPlay } from "./old-school.js";
import { osePlay, swordsWizardryPlay } from "./old-school.js";
import type { MoraleCheck, Reaction } from "./play.js";
import { dnd5ePlay, pf2ePlay } from "./rated.js";
import { shadowdarkPlay } from "./shadowdark.js";
import { swadePlay } from "./swade.js";

const PLAY_RULES = new Map(
  Object.entries({
    acks: acksPlay,
    basicfantasyrpg: basicFantasyPlay,
    dcc: dccPlay,
    dnd5e: dnd5ePlay,
    dolmenwood: dolmenwoodPlay,
    "fantastic-depths": fantasticDepthsPlay,
    ose: osePlay,
    "ose-dev": osePlay,
    pf2e: pf2ePlay,
    shadowdark: shadowdarkPlay,
    swade: swadePlay,
    "swords-wizardry": swordsWizardryPlay,
  }),
);

/** In feet. Both of these are B/X's, and stand in where a game has no rule. */
export const DISTANCE_DICE = "2d6 * 10";
export const REACTION_DICE = "2d6";

const REACTIONS: Bands<{ reaction: Reaction }> = [
  { upTo: 2, reaction: "attacks" },
  { upTo: 5, reaction: "hostile" },
  { upTo: 8, reaction: "uncertain" },
  { upTo: 11, reaction: "indifferent" },
  { upTo: Infinity, reaction: "friendly" },
];

/** One line in the game's own terms, from a prepared actor or its source data. Empty in a system that we do not know. */
export function statLine(systemId: string, actor: ActorData): string {
  return (PLAY_RULES.get(systemId)?.stats(actor) ?? []).filter(Boolean).join(", ");
}

/** How strong one is, where there is no actor to ask: "2 HD", "CR ¼", "level 3" or "Wild Card". */
export function strengthOf(systemId: string, monster: Monster): string {
  return PLAY_RULES.get(systemId)?.strength?.(monster) ?? `${formatHitDice(monster.hd)} HD`;
}

export function reactionOn(total: number): Reaction {
  return bandFor(REACTIONS, total).reaction;
}

/** The mindless have no reaction to roll. */
export function reacts({ nature }: Pick<Monster, "nature">): boolean {
  return nature !== "mindless";
}

/** Nothing where the game has no morale, or the sheet no score. */
export function moraleCheckOf(systemId: string, actor: ActorData): MoraleCheck | undefined {
  return PLAY_RULES.get(systemId)?.morale?.(actor);
}

export function holdsOn({ least = -Infinity, most = Infinity }: MoraleCheck, total: number): boolean {
  return total >= least && total <= most;
}
