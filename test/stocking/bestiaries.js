import { readMonster } from "../../src/engine.js";

/** Name, CR, creature type and squares a side. */
const SHEETS = `Kobold 0.125 humanoid; Giant Rat 0.125 beast; Bandit 0.125 humanoid; Cultist 0.125 humanoid;
  Mastiff 0.125 beast; Goblin 0.25 humanoid; Wolf 0.25 beast; Skeleton 0.25 undead; Zombie 0.25 undead;
  Orc 0.5 humanoid; Hobgoblin 0.5 humanoid; Worg 0.5 monstrosity 2; Thug 0.5 humanoid; Shadow 0.5 undead;
  Goblin Boss 1 humanoid; Bugbear 1 humanoid; Ghoul 1 undead; Dire Wolf 1 beast 2; Imp 1 fiend; Harpy 1 monstrosity;
  Ogre 2 giant 2; Ghast 2 undead; Bandit Captain 2 humanoid; Gargoyle 2 elemental; Wight 3 undead;
  Owlbear 3 monstrosity 2; Bearded Devil 3 fiend; Ettin 4 giant 2; Troll 5 giant 2; Wraith 5 undead;
  Hill Giant 5 giant 3; Mage 6 humanoid; Young White Dragon 6 dragon 2; Stone Giant 7 giant 3; Assassin 8 humanoid;
  Bone Devil 9 fiend 2; Stone Golem 10 construct 2; Vampire 13 undead; Rat 0 beast`;

const rows = SHEETS.split(/;\s*/).map((row) => /^(.+?) ([\d.]+) (\w+) ?(\d)?$/.exec(row));

function monstersOf(systemId, systemOf) {
  return rows.map(([, name, cr, type, width = 1]) => {
    const actor = { name, type: "npc", system: systemOf(Number(cr), type), prototypeToken: { width: Number(width) } };
    return { name, ...readMonster(systemId, actor) };
  });
}

export const RATED = {
  dnd5e: monstersOf("dnd5e", (cr, value) => ({ details: { cr, type: { value } } })),
  pf2e: monstersOf("pf2e", (cr, type) => ({
    details: { level: { value: cr < 0.5 ? -1 : Math.floor(cr) } },
    traits: { value: [type] },
  })),
};
