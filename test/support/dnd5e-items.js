// Items in the shapes of dnd5e's own compendia.
const gp = (value) => ({ value, denomination: "gp" });

export const LONGSWORD = {
  _id: "longsword0000000",
  name: "Longsword",
  type: "weapon",
  system: {
    type: { value: "martialM", baseItem: "longsword" },
    rarity: "",
    quantity: 1,
    price: gp(15),
    activities: { attack: { _id: "attack", type: "attack" } },
  },
};

export const FLAME_TONGUE = {
  _id: "flameTongue00000",
  name: "Flame Tongue",
  type: "weapon",
  system: {
    type: { value: "", baseItem: "" },
    rarity: "rare",
    quantity: 1,
    price: gp(4000),
    activities: {
      apply: { _id: "apply", type: "enchant", effects: [{ _id: "flameEffect00000", riders: { activity: ["blaze"] } }] },
      blaze: { _id: "blaze", type: "enchant", enchant: { self: true }, effects: [{ _id: "blazeEffect00000" }] },
    },
  },
  effects: [
    { _id: "flameEffect00000", name: "Flame Tongue", disabled: true },
    { _id: "blazeEffect00000", name: "Ablaze", disabled: true },
  ],
};

export const BLANK = {
  _id: "blankScroll30000",
  name: "Spell Scroll, 3rd Level",
  type: "consumable",
  system: {
    type: { value: "scroll" },
    rarity: "uncommon",
    quantity: 1,
    price: gp(300),
    uses: { max: "1", autoDestroy: true },
  },
};

export const FIREBALL = { _id: "fireball00000000", name: "Fireball", type: "spell", system: { level: 3 } };
