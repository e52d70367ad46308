import { amountAt, numberAt, textAt } from "../data.js";
import type { ActorData, ItemData } from "../system.js";
import { attack, attacksOf, hitPointsAt, labelled, signed, withModifier } from "./parts.js";
import type { PlayRules } from "./play.js";

/** Only a feature's words say so. A rage begins "1/day, immune to morale checks", and does not count. */
function isFearless({ items = [] }: ActorData): boolean {
  return [...items].some(({ system }) => /(^|>)\s*Immune to morale/.test(textAt(system, "description")));
}

function attackOf({ name, type, system }: ItemData): string {
  const [dice, extra] = [textAt(system, "damage.value"), amountAt(system, "bonuses.damageBonus")];
  const bonus = amountAt(system, "bonuses.attackBonus");
  // A breath or a charm needs no attack roll, and its sheet holds 0.
  const label = bonus || type === "NPC Attack" ? `${name} ${signed(bonus)}` : name;
  return attack(label, dice && extra ? dice + signed(extra) : dice, numberAt(system, "attack.num"));
}

function moveOf(system: unknown): string {
  const range = textAt(system, "move").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const note = textAt(system, "moveNote");
  return labelled("MV", range, note && ` (${note})`);
}

export const shadowdarkPlay: PlayRules = {
  stats: (actor) => [
    labelled("AC", textAt(actor.system, "attributes.ac.value")),
    hitPointsAt(actor.system, "attributes.hp", "HP"),
    attacksOf(actor, ["NPC Attack", "NPC Special Attack"], attackOf),
    moveOf(actor.system),
    labelled("LV", textAt(actor.system, "level.value")),
    isFearless(actor) ? "no morale checks" : "",
  ],
  morale(actor) {
    if (isFearless(actor)) return undefined;
    const formula = withModifier("1d20", numberAt(actor.system, "abilities.wis.mod"));
    return { formula, least: 15, against: "DC 15 WIS" };
  },
};
