import { amountAt, numberAt, textAt, valueAt } from "../data.js";
import { attack, attacksOf, firstText, hitPointsAt, labelled, signed } from "./parts.js";
import type { PlayRules } from "./play.js";

const FRACTIONS: Record<string, string> = { 0.125: "⅛", 0.25: "¼", 0.5: "½" };

const crInWords = (cr: number | string) => FRACTIONS[cr] ?? String(cr);

export const dnd5ePlay: PlayRules = {
  strength: ({ rating }) => (rating === undefined ? undefined : `CR ${crInWords(rating)}`),
  stats(actor) {
    const { system } = actor;
    const speeds = valueAt(system, "attributes.movement.speeds") ?? valueAt(system, "attributes.movement");
    const speedOf = (way: string, label = way) => labelled(label, amountAt(speeds, way) || undefined);
    // Source data has a number only for natural armour; the system works out the rest.
    const isFlat = /^(natural|flat)$/.test(textAt(system, "attributes.ac.calc"));
    return [
      labelled("CR", crInWords(textAt(system, "details.cr"))),
      labelled("AC", firstText(system, "attributes.ac.value", ...(isFlat ? ["attributes.ac.flat"] : []))),
      labelled("HP", amountAt(system, "attributes.hp.max") || amountAt(system, "attributes.hp.value") || undefined),
      speedOf("walk", "speed"),
      ...["fly", "swim", "climb", "burrow"].map((way) => speedOf(way)),
      labelled("passive Perception", textAt(system, "skills.prc.passive")),
      attacksOf(actor, ["weapon"], ({ name }) => attack(name, "")),
    ];
  },
};

export const pf2ePlay: PlayRules = {
  strength: ({ rating }) => (rating === undefined ? undefined : `level ${rating}`.replace("-", "−")),
  stats: (actor) => [
    labelled("Level", textAt(actor.system, "details.level.value").replace("-", "−")),
    labelled("AC", textAt(actor.system, "attributes.ac.value")),
    hitPointsAt(actor.system, "attributes.hp", "HP"),
    ...Object.entries({
      Perception: "perception.mod",
      Fort: "saves.fortitude.value",
      Ref: "saves.reflex.value",
      Will: "saves.will.value",
    }).map(([label, path]) => labelled(label, signed(numberAt(actor.system, path)))),
    attacksOf(actor, ["melee"], ({ name, system }) => {
      const [damage] = Object.values(valueAt(system, "damageRolls") ?? {});
      return attack(`${name} ${signed(numberAt(system, "bonus.value"))}`.trim(), textAt(damage, "damage"));
    }),
  ],
};
