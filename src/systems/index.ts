import { acks } from "./acks.js";
import { basicfantasyrpg } from "./basicfantasyrpg.js";
import { dcc } from "./dcc.js";
import { dnd5e } from "./dnd5e.js";
import { dolmenwood } from "./dolmenwood.js";
import { fantasticDepths } from "./fantastic-depths.js";
import { type DataPaths, genericSystem } from "./generic.js";
import { ose } from "./ose.js";
import { pf2e } from "./pf2e.js";
import { shadowdark } from "./shadowdark.js";
import { swade } from "./swade.js";
import { swordsWizardry } from "./swords-wizardry.js";
import type { GameSystem } from "./system.js";

export const KNOWN_SYSTEMS = new Map(
  Object.entries({
    acks,
    basicfantasyrpg,
    dcc,
    dnd5e,
    dolmenwood,
    "fantastic-depths": fantasticDepths,
    ose,
    "ose-dev": ose,
    pf2e,
    shadowdark,
    swade,
    "swords-wizardry": swordsWizardry,
  }),
);

export function systemFor(id: string, paths: DataPaths = {}): GameSystem {
  return KNOWN_SYSTEMS.get(id) ?? genericSystem(paths);
}

export function isMonster({ monsterType, characterTypes }: GameSystem, { type }: { type?: string }): boolean {
  return monsterType ? type === monsterType : !characterTypes.includes(type ?? "");
}
