// The wandering table: those who live on the level, each with a reason to be out.
import type { Story } from "./plan.js";
import type { Telling } from "./setting.js";
import type { Site } from "./site.js";
import { isSpeaking, waysOf } from "./ways.js";
import { canSay, phrase, suits } from "./wording.js";

const MOST_ERRANDS = 12;

/** A kind is listed for each room that has it, up to this many, so that the common kinds are the ones most met. */
const MOST_OF_A_KIND = { faction: 2, loner: 1 };

export function wanderersAmong({ book, dealer }: Telling, sites: Site[]): Story["cast"] {
  const counts = new Map<string, number>();
  const entries = sites.flatMap((site) => {
    const { monsters, leader, faction, role } = site.room;
    // Leaders stay at home, and so do the guardians that the GM placed.
    const abroad = role === "own" ? [] : monsters.filter(({ name, count }) => count > 1 || name !== leader?.monster);
    return abroad.flatMap((monster) => {
      const turn = counts.get(monster.name) ?? 0;
      counts.set(monster.name, turn + 1);
      return turn < MOST_OF_A_KIND[faction ? "faction" : "loner"] ? { site, monster, turn } : [];
    });
  });

  const listed = new Set(entries.toSorted((a, b) => a.turn - b.turn).slice(0, MOST_ERRANDS));
  return entries
    .filter((entry) => listed.has(entry))
    .map(({ site, monster, turn }) => {
      const hand = `errand ${monster.name} ${turn}`;
      const ways = waysOf(monster);
      const words = new Set([ways, site.words.has("held") && site.words.has(ways) ? "held" : "loner"]);
      if (isSpeaking(monster)) words.add("speaking");
      const row = dealer.any(
        book.pile("errands"),
        hand,
        (each) => suits(each.needs, words) && canSay(each, site.marks),
      );
      const errand = phrase(row?.text ?? "", site.marks, dealer.random(hand));
      return { monster: monster.name, errand, faction: site.room.faction, room: site.id };
    });
}
