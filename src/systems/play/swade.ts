import { amountAt, numberAt, valueAt } from "../data.js";
import type { ItemData } from "../system.js";
import { labelled, signed } from "./parts.js";
import type { PlayRules } from "./play.js";

const SKILLS = ["Fighting", "Shooting", "Notice"];

function dieOf(trait: unknown): string {
  const [sides, modifier] = [numberAt(trait, "die.sides"), numberAt(trait, "die.modifier")];
  return sides ? `d${sides}${modifier ? signed(modifier) : ""}` : "";
}

export const swadePlay: PlayRules = {
  strength: ({ wildCard }) => (wildCard ? "Wild Card" : "Extra"),
  stats({ system, items = [] }) {
    const skills = [...items].filter(({ type }: ItemData) => type === "skill");
    const armour = amountAt(system, "stats.toughness.armor");
    return [
      valueAt(system, "wildcard") ? "Wild Card" : "Extra",
      labelled("Pace", numberAt(system, "pace.ground") ?? numberAt(system, "stats.speed.value")),
      ...["fly", "swim", "burrow"].map((way) => labelled(way, amountAt(system, `pace.${way}`) || undefined)),
      // Both are derived, so source data may hold 0 for them.
      labelled("Parry", amountAt(system, "stats.parry.value") || undefined),
      labelled("Toughness", amountAt(system, "stats.toughness.value") || undefined, armour ? ` (${armour})` : ""),
      ...SKILLS.map((skill) => labelled(skill, dieOf(skills.find(({ name }) => name === skill)?.system))),
    ];
  },
};
