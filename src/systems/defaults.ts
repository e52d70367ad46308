import { COINAGES } from "../money/coinage.js";
import type { GameSystem } from "./system.js";

export const USUAL_RULES = {
  coinage: COINAGES.standard,
  methods: { window: "shares", stocking: "shares", fallen: "shares" },
  xpTable: "bx",
  treasureForXp: false,
  characterTypes: ["character"],
} satisfies Partial<GameSystem>;

export const OLD_SCHOOL_RULES = {
  ...USUAL_RULES,
  methods: { ...USUAL_RULES.methods, stocking: "xp" },
  treasureForXp: true,
  hitPoints: "hp.value",
} satisfies Partial<GameSystem>;
