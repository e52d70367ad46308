// dnd5e draws its inline checks, saves and damage as words. Here they are only words, and roll nothing.
import { h } from "../applications/dom.js";
import type { Enricher } from "./config.js";

const NAMES: Record<string, string> = {
  arc: "Intelligence (Arcana)",
  ath: "Strength (Athletics)",
  inv: "Intelligence (Investigation)",
  prc: "Wisdom (Perception)",
  thief: "Dexterity (Thieves’ Tools)",
};

const nameOf = (key: string) => NAMES[key] ?? key.replace(/^./, (first) => first.toUpperCase());

export const dnd5eRolls: Enricher = {
  pattern: /\[\[\/(check|save|damage) ([^\]]+)]]/g,
  enricher([, kind, config = ""]) {
    const {
      dc,
      skill,
      tool,
      ability = "",
      type,
    } = Object.fromEntries(config.split(" ").map((part) => part.split("=")));
    const test = `DC ${dc} ${nameOf(skill ?? tool ?? ability)} ${kind === "save" ? "saving throw" : "check"}`;
    return h("a.roll-link", {}, kind === "damage" ? `${config.split(" ")[0]} ${type}` : test);
  },
};
