import { numberAt, textAt, valueAt } from "../data.js";
import type { ActorData } from "../system.js";
import {
  attack,
  attacksOf,
  firstText,
  hitDiceIn,
  hitPointsAt,
  labelled,
  moraleUnder,
  signed,
  withModifier,
} from "./parts.js";
import type { PlayRules } from "./play.js";

const moraleAt = (system: unknown, path: string) => labelled("morale", numberAt(system, path) || undefined);

/** "AC 6 [13]". */
function bothArmourClasses(system: unknown): string {
  const [descending, ascending] = [textAt(system, "ac.value"), textAt(system, "aac.value")];
  return labelled("AC", descending && ascending ? `${descending} [${ascending}]` : descending || ascending);
}

/** " [+2]", for those who play with ascending armour class. */
function attackBonusOf(system: unknown): string {
  const bonus = signed(numberAt(system, "thac0.bba"));
  return bonus && ` [${bonus}]`;
}

function weaponsOf(actor: ActorData, damage: string): string {
  return attacksOf(actor, ["weapon"], ({ name, system }) =>
    // An attack that only paralyses or poisons has a damage of 0.
    attack(name, textAt(system, damage).replace(/^0$/, ""), numberAt(system, "counter.max")),
  );
}

/** The field is rolled as a formula, so a bare 1 is one hit point. */
const rolledHitDice = (system: unknown) => hitDiceIn(textAt(system, "hp.hd").replace(/^1$/, "1 hp"));

export const osePlay: PlayRules = {
  stats: (actor) => [
    bothArmourClasses(actor.system),
    rolledHitDice(actor.system),
    hitPointsAt(actor.system, "hp"),
    weaponsOf(actor, "damage"),
    labelled("THAC0", textAt(actor.system, "thac0.value"), attackBonusOf(actor.system)),
    labelled("move", textAt(actor.system, "movement.base"), "′"),
    moraleAt(actor.system, "details.morale"),
  ],
  morale: moraleUnder("details.morale"),
};

/** Morale is a modifier here, and a monster flees or retreats on 5 or less. */
export const acksPlay: PlayRules = {
  stats: (actor) => [
    labelled("AC", textAt(actor.system, "aac.value")),
    rolledHitDice(actor.system),
    hitPointsAt(actor.system, "hp"),
    weaponsOf(actor, "damage"),
    labelled("move", textAt(actor.system, "movement.base"), "′"),
    labelled("morale", signed(numberAt(actor.system, "details.morale"))),
  ],
  morale({ system }) {
    const modifier = numberAt(system, "details.morale");
    if (modifier === undefined) return undefined;
    return { formula: withModifier("2d6", modifier), least: 6, against: `morale ${signed(modifier)}` };
  },
};

export const basicFantasyPlay: PlayRules = {
  stats(actor) {
    const { system } = actor;
    const [dice, bonus] = [textAt(system, "hitDice.number"), numberAt(system, "hitDice.mod")];
    return [
      labelled("AC", textAt(system, "armorClass.value")),
      hitDiceIn(dice && `${dice}${textAt(system, "hitDice.size")}${bonus ? signed(bonus) : ""}`),
      weaponsOf(actor, "damage.value"),
      labelled("move", textAt(system, "move.value"), "′"),
      moraleAt(system, "morale.value"),
    ];
  },
  morale: moraleUnder("morale.value"),
};

export const swordsWizardryPlay: PlayRules = {
  stats: ({ system }) => [
    bothArmourClasses(system),
    hitDiceIn(textAt(system, "hd")),
    labelled("save", textAt(system, "save.value")),
    labelled("move", textAt(system, "moveRate.value")),
    moraleAt(system, "morale"),
  ],
  morale: moraleUnder("morale"),
};

export const fantasticDepthsPlay: PlayRules = {
  stats: ({ system }) => [
    labelled("AC", firstText(system, "ac.total", "ac.value")),
    hitDiceIn(textAt(system, "hp.hd")),
    hitPointsAt(system, "hp"),
    labelled("saves as", textAt(system, "details.saveAs")),
    moraleAt(system, "details.morale"),
  ],
  morale: moraleUnder("details.morale"),
};

export const dolmenwoodPlay: PlayRules = {
  stats({ system }) {
    const listed = valueAt(system, "attacks");
    const attacks = (Array.isArray(listed) ? listed : []).map((each: unknown) => {
      const detail = [signed(numberAt(each, "attackBonus")), textAt(each, "attackDamage")].filter(Boolean).join(", ");
      return attack(textAt(each, "attackName"), detail, numberAt(each, "numAttacks"));
    });
    return [
      labelled("Level", textAt(system, "level")),
      labelled("AC", textAt(system, "ac")),
      hitPointsAt(system, "hp", "HP"),
      attacks.join(" / "),
      labelled("speed", textAt(system, "speed")),
      moraleAt(system, "morale"),
    ];
  },
  morale: moraleUnder("morale"),
};

export const dccPlay: PlayRules = {
  stats: ({ system }) => [
    labelled("AC", textAt(system, "attributes.ac.value")),
    labelled("HD", textAt(system, "attributes.hitDice.value")),
    hitPointsAt(system, "attributes.hp"),
    labelled("speed", textAt(system, "attributes.speed.value")),
    ...Object.entries({ Fort: "frt", Ref: "ref", Will: "wil" }).map(([label, key]) =>
      labelled(label, signed(numberAt(system, `saves.${key}.value`))),
    ),
  ],
  morale: ({ system }) => ({
    formula: withModifier("1d20", numberAt(system, "saves.wil.value")),
    least: 11,
    against: "DC 11 Will",
  }),
};
