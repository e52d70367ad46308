// A composed level as Markdown, in the order that a GM reads it.
import { capitalised } from "../../src/capitalised.js";
import { countOf, spokenName } from "../../src/monsters/names.js";
import type { Area } from "../../src/rooms/area.js";
import { isKeyed } from "../../src/rooms/numbering.js";
import { capacitiesOf } from "../../src/rooms/placement.js";
import { roomLabel } from "../../src/rooms/room-number.js";
import type { SceneData } from "../../src/rooms/scene.js";
import { waysOut } from "../../src/rooms/ways-out.js";
import { isLiving } from "../../src/stocking/furnishings.js";
import type { ComposedLevel, Faction, StoriedRoom } from "../../src/story/plan.js";
import { describeItem } from "../../src/treasure/describe.js";
import type { Hoard } from "../../src/treasure/hoard.js";

const list = (items: string[]) => items.map((item) => `- ${item}`).join("\n");
const and = new Intl.ListFormat("en-GB");

/** How many monsters each room has floor for. */
export const floorsOf = (areas: Area[], scene: SceneData) =>
  areas.filter(isKeyed).map((area) => ({ id: area.id, capacity: capacitiesOf(area, scene) }));

function hoardText({ lots, magic, coinage }: Hoard): string {
  const linesOf = (living: boolean) =>
    lots.flatMap((lot) => (isLiving(lot) === living ? lot.items.map((item) => describeItem(item, coinage)) : []));
  const goods = [...linesOf(false), ...magic.map(({ name }) => name)].join("; ");
  const kept = linesOf(true).join("; ");
  return goods && kept ? `${goods}. Kept nearby: ${kept}` : goods || kept;
}

export function levelText(level: ComposedLevel, areas: Area[] = []): string {
  const { title, rules, history, factions, threads, links, rumours, cast, rooms } = level;
  const numberOf = (id?: string) => roomLabel(rooms.find((room) => room.id === id)?.number ?? 0);

  const factionText = ({ name, monsters, leader, wants, offers, views }: Faction) =>
    [
      `**${capitalised(name)}** (${monsters.join("; ")}). ${leader.about}`,
      `They want ${wants}. They offer ${offers}.`,
      ...views.map(({ text }) => text),
    ].join(" ");

  const exitsText = (area: Area) =>
    waysOut(area, areas).map(({ direction, via, passage, rooms: beyond }) => {
      const sensed = via === "secret" || passage ? undefined : rooms.find(({ id }) => id === beyond[0])?.sensed;
      const goal = beyond.length > 0 ? ` to ${beyond.slice(0, 3).map(numberOf).join(", ")}` : "";
      const way = via === "locked" || via === "secret" ? `${via} door` : via;
      return `${capitalised(direction)}: ${way}${passage ? " and passage" : ""}${goal}${sensed ? ` (${sensed})` : ""}.`;
    });

  function monstersText({ monsters, faction, leader, activity, manner, reinforcements }: StoriedRoom): string {
    const of = factions.find(({ id }) => id === faction)?.name;
    const who = `**${and.format(monsters.map(({ name, count }) => countOf(name, count)))}**${of ? ` of ${of}` : ""}`;
    const doing = [who, activity].filter(Boolean).join(", ");
    const led = leader && `Their leader is ${leader.name} (${spokenName(leader.monster)}).`;
    return [`${doing}.`, led, manner, reinforcements && `A fight brings help from ${numberOf(reinforcements)}.`]
      .filter(Boolean)
      .join(" ");
  }

  function roomText(room: StoriedRoom): string[] {
    const { special, trap, hiding, treasure, container } = room;
    const area = areas.find(({ id }) => id === room.id);
    return [
      `### ${roomLabel(room.number)}. ${room.name}`,
      area && [`${area.size.length} × ${area.size.width}.`, ...exitsText(area)].join(" "),
      `> ${room.description}`,
      list(
        [
          ...room.features.map(({ name, detail }) => `**${name}.** ${detail}`),
          special && `**${special.name}.** Clue: ${special.clue}. Use: ${special.trigger}. ${special.effect}`,
          trap && `**Trap: ${trap.name}.** Clue: ${trap.clue}. Trigger: ${trap.trigger}. Effect: ${trap.effect}.`,
          hiding && `**Hiding place** ${hiding.name}. Clue: ${hiding.clue}.`,
          room.monsters.length > 0 && monstersText(room),
          treasure && `**Treasure**${container ? ` ${container}` : ""}: ${hoardText(treasure)}.`,
          ...room.clues.map(
            ({ kind, text, handout }) =>
              `**${capitalised(kind)}.** ${text}${handout ? ` _${handout.name}: ${handout.text}_` : ""}`,
          ),
        ].flatMap((line) => line || []),
      ),
    ].flatMap((block) => block ?? []);
  }

  const sections = {
    Factions: factions.map(factionText),
    "Set pieces": rooms
      .flatMap(({ role, number, name }) => (role ? `${roomLabel(number)}. ${name} (${role})` : []))
      .map((line) => `Room ${line}`),
    Threads: [...threads, ...links].map(({ text }) => text),
    Rumours: rumours.map(({ text, true: truth, room }) => `${text} (${truth}${room ? `; ${numberOf(room)}` : ""})`),
    Wanderers: cast.map(({ monster, errand, room }) => `${monster}, from ${numberOf(room)}: ${errand}.`),
  };
  return [
    `## ${title}, level ${rules.level}`,
    history,
    ...Object.entries(sections).flatMap(([heading, lines]) =>
      lines.length > 0 ? [`**${heading}**`, list(lines)] : [],
    ),
    ...rooms.flatMap(roomText),
  ].join("\n\n");
}
