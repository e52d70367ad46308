// The system's scrolls and wands are blanks by rank, which carry a copy of their spell.
import { amountAt, textAt, valueAt, withValue } from "../data.js";
import { englishName } from "../english-name.js";
import { isSpell, type Making } from "./making.js";

export const pf2eMaking: Making = {
  fields: ["traits", "category", "group", "level", "runes", "price", "bulk", "ritual", "spell.name", "containerId"],
  hasBlanks: true,
  takes(item) {
    const [, rank] = /(\d+)\w\w-(?:rank|level) spell/i.exec(englishName(item)) ?? [];
    if (!rank || valueAt(item.system, "spell.name")) return undefined;
    // A speciality wand is a blank too, but has nowhere to keep a spell.
    return item.type === "consumable" ? [`spell ${rank}`] : [];
  },
  tagsOf(item) {
    const { system } = item;
    const unwritten = /\b(cantrip|focus)\b/.test(textAt(system, "traits.value")) || valueAt(system, "ritual");
    const common = ["", "common"].includes(textAt(system, "traits.rarity"));
    return isSpell(item) && common && !unwritten ? [`spell ${amountAt(system, "level.value")}`] : [];
  },
  finish(blank, { uuid, ...spell }) {
    const rank = amountAt(spell.system, "level.value");
    const kind = textAt(blank.system, "category") === "wand" ? "Wand" : "Scroll";
    const traits = [blank, spell].flatMap(({ system }) => Object.values(valueAt(system, "traits.value") ?? {}));
    const changes = Object.entries({
      name: `${kind} of ${spell.name} (Rank ${rank})`,
      "system.spell": withValue({ ...spell, _id: uuid.split(".").at(-1) }, "system.location.heightenedLevel", rank),
      "system.traits.value": [...new Set(traits)].sort(),
      "system.description.value": `<p>@UUID[${uuid}]</p><hr>${textAt(blank.system, "description.value")}`,
    });
    return changes.reduce((item, [path, value]) => withValue(item, path, value), blank);
  },
};
