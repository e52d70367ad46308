// What the system itself writes when a spell is dropped on an inventory, or an enchantment on an item.
import { hashText } from "../../dice/random.js";
import { amountAt, textAt, valueAt, withValue } from "../data.js";
import { englishName } from "../english-name.js";
import type { ItemData, NewItem } from "../system.js";
import { isSpell, type Making, type SourceItem } from "./making.js";

/** An enchantment names its base items only in its prose, which an index lacks. These are a safe few of them. */
const BASES: [RegExp, string[]][] = [
  [/sword|blade|flame tongue|frost brand|defender|avenger|slayer|stealer/i, ["greatsword", "longsword", "scimitar"]],
  [/axe/i, ["battleaxe", "greataxe"]],
  [/bow/i, ["longbow", "shortbow"]],
  [/hammer/i, ["maul", "warhammer"]],
  [/shield/i, ["shield"]],
  [/plate/i, ["halfplate", "plate"]],
  [/chain/i, ["chainmail", "chainshirt"]],
  [/armou?r/i, ["breastplate", "chainmail", "chainshirt", "halfplate", "plate", "ringmail", "scalemail", "splint"]],
  [/weapon/i, ["battleaxe", "dagger", "greataxe", "handaxe", "longsword", "mace", "rapier", "spear", "warhammer"]],
];

/** A scroll's save DC and attack bonus, by spell level. */
const SCROLL_DC = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];
const DC_OVER_BONUS = 8;

const listAt = (data: unknown, path: string): unknown[] => Object.values(valueAt(data, path) ?? {});
const isBlank = (item: ItemData) =>
  textAt(item.system, "type.value") === "scroll" && /^spell scroll\b(?!:)/i.test(englishName(item));

/** The activity that puts this item's magic on another of its own kind. An oil's puts it on a weapon for a while. */
function enchanting({ type, system }: ItemData): unknown {
  if (textAt(system, "type.value") === "potion") return undefined;
  return listAt(system, "activities").find(
    (activity) =>
      textAt(activity, "type") === "enchant" &&
      !valueAt(activity, "enchant.self") &&
      ["", type].includes(textAt(activity, "restrictions.type")),
  );
}

export const dnd5eMaking: Making = {
  fields: ["rarity", "properties", "type", "price", "weight", "level", "activities", "source.rules", "container"],
  hasBlanks: true,
  takes(item) {
    if (isBlank(item)) return [`spell ${/\d/.exec(englishName(item))?.[0] ?? 0}`];
    if (!enchanting(item)) return undefined;
    const base = textAt(item.system, "type.baseItem");
    return base ? [base] : (BASES.find(([name]) => name.test(englishName(item)))?.[1] ?? []);
  },
  tagsOf(item) {
    if (isSpell(item)) return [`spell ${amountAt(item.system, "level")}`];
    const base = textAt(item.system, "type.baseItem");
    return base && !textAt(item.system, "rarity") && !enchanting(item) ? [base] : [];
  },
  finish: (template, form) => (isSpell(form) ? inscribe(template, form) : enchant(template, form)),
  scroll(spell) {
    const uses = { max: "1", spent: 0, autoDestroy: true };
    const system = { type: { value: "scroll" }, quantity: 1, price: {}, properties: ["mgc"], uses };
    return inscribe({ name: "", type: "consumable", system }, spell);
  },
};

function inscribe(blank: NewItem, { name, uuid, system }: SourceItem): NewItem {
  const level = amountAt(system, "level");
  const save = SCROLL_DC[level] ?? 19;
  const cast = {
    _id: "dnd5escrollspell",
    type: "cast",
    consumption: { targets: [{ type: "itemUses", value: "1" }] },
    spell: { uuid, level, challenge: { attack: save - DC_OVER_BONUS, save, override: true } },
  };
  const scroll = withValue({ ...blank, name: `Scroll of ${name}` }, `system.activities.${cast._id}`, cast);
  return withValue(scroll, "system.description.value", `<p>@Embed[${uuid} inline]</p>`);
}

/** Foundry 14 keeps an effect's changes one level deeper. */
function changes(effect: unknown, key: string): boolean {
  return [...listAt(effect, "changes"), ...listAt(effect, "system.changes")].some(
    (each) => textAt(each, "key") === key,
  );
}

const effectsOf = ({ effects = [] }: SourceItem, id: unknown) => effects.filter((each) => textAt(each, "_id") === id);

/** Profiles are variants, such as what an armour resists. Where there is no rarity they are +1, +2 and +3. */
function profileFor(template: SourceItem, { uuid }: SourceItem): unknown {
  const all = listAt(enchanting(template), "effects");
  // Beside one that makes the item magical, one that does not is an extra, to be added later.
  const whole = all.filter((each) => changes(effectsOf(template, textAt(each, "_id"))[0], "system.properties"));
  const variants = whole.length > 0 ? whole : all;
  return variants[textAt(template.system, "rarity") ? (hashText(template.uuid + uuid) >>> 0) % variants.length : 0];
}

/** What the enchantment goes on, with all that the system leaves for the GM to copy from the template. */
function groundFor(template: SourceItem, form: SourceItem, enchantment: unknown): SourceItem {
  // Dragon scale mail is whole already, and its enchantment only says which dragon.
  if (valueAt(enchanting(template), "restrictions.allowMagical") && textAt(template.system, "type.baseItem")) {
    return { ...template, effects: [], flags: {}, system: { ...template.system, activities: {} } };
  }
  const { rarity, price, uses } = template.system;
  const system = {
    ...form.system,
    ...(!!rarity && { rarity }),
    ...(amountAt(price, "value") > 0 && !changes(enchantment, "system.price.value") && { price }),
    ...(textAt(uses, "max") && { uses }),
  };
  return { ...form, system };
}

function enchant(template: SourceItem, form: SourceItem): NewItem {
  const activity = enchanting(template);
  const profile = profileFor(template, form);
  const id = textAt(profile, "_id");
  const effect = (wanted: unknown) => effectsOf(template, wanted);
  const base = groundFor(template, form, effect(id)[0]);
  const riding = <Rider>(rider: Rider) => withValue(rider, "flags.dnd5e.dependentOn", id);

  // The system adds riders only as an effect is created, which never happens to one that arrives with its item.
  const origin = `${template.uuid}.Activity.${textAt(activity, "_id")}`;
  const activities = listAt(profile, "riders.activity").flatMap(
    (rider) => valueAt(template.system, `activities.${rider}`) ?? [],
  );
  const used = activities.flatMap((rider) => listAt(rider, "effects").map((each) => textAt(each, "_id")));
  const riders = listAt(profile, "riders.effect");
  const effects = [
    ...(base.effects ?? []),
    ...effect(id).map((data) => withValue({ ...data, origin, disabled: false }, "flags.dnd5e.enchantmentProfile", id)),
    ...riders.flatMap(effect).map((data) => riding({ ...data, origin })),
    ...[...new Set(used)]
      .filter((each) => each !== id && !riders.includes(each))
      .flatMap(effect)
      .map(riding),
  ];
  const enchanted = { ...base, effects };
  return activities.reduce<NewItem>(
    (item, rider) => withValue(item, `system.activities.${textAt(rider, "_id")}`, riding(rider)),
    enchanted,
  );
}
