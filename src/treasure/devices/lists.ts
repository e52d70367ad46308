import type { Rank } from "../ranks.js";

export const DEVICE_POWER_POINTS = 10;
export const TRAIT_POWER = "Boost/Lower Trait";
export const SHAPE_POWER = "Shape Change";
export const BATTERY = "Power Points";

/** A d6 for the row, then a d6 for the column. */
export const TRAIT_GRID = [
  ["Agility", "Climbing", "Intimidation", "Piloting", "Survival", "Psionics"],
  ["Smarts", "Driving", "Investigation", "Repair", "Swimming", "Spellcasting"],
  ["Spirit", "Fighting", "Knowledge", "Riding", "Taunt", "Weird Science"],
  ["Strength", "Gambling", "Lockpicking", "Shooting", "Throwing", BATTERY],
  ["Vigour", "Guts", "Notice", "Stealth", "Tracking", BATTERY],
  ["Boating", "Healing", "Persuasion", "Streetwise", "Faith", BATTERY],
];

export const SHAPES: Record<Rank, string[]> = {
  novice: ["hawk", "rabbit", "cat"],
  seasoned: ["dog", "wolf", "deer"],
  veteran: ["lion", "tiger"],
  heroic: ["bear", "shark"],
  legendary: ["great white shark"],
};

/** Knowledge takes its subject from the place. `skill` covers that subject in today's rules. */
export const SUBJECTS = {
  tomb: { subject: "Tactics", skill: "Battle" },
  fortress: { subject: "Siegecraft", skill: "Battle" },
  temple: { subject: "Religion", skill: "Occult" },
  tower: { subject: "Arcana", skill: "Occult" },
  library: { subject: "History", skill: "Academics" },
  palace: { subject: "Heraldry", skill: "Academics" },
  laboratory: { subject: "Alchemy", skill: "Science" },
  mine: { subject: "Geology", skill: "Science" },
};

type DevicePlace = keyof typeof SUBJECTS;

export const PLACES = Object.keys(SUBJECTS) as DevicePlace[];

// prettier-ignore
export const EDGES = [
  "Alertness", "Ambidextrous", "Block", "Brawny", "Command", "Danger Sense", "Dodge", "First Strike", "Fleet-Footed",
  "Frenzy", "Level Headed", "Luck", "Marksman", "Nerves of Steel", "Quick", "Sweep",
];

const TODAYS_NAMES: Record<string, string> = {
  Armour: "Protection",
  Light: "Light/Darkness",
  Obscure: "Light/Darkness",
  Speed: "Sloth/Speed",
  Quickness: "Sloth/Speed",
  "Greater Healing": "Healing (greater)",
  Vigour: "Vigor",
  Guts: "Spirit",
  Climbing: "Athletics",
  Swimming: "Athletics",
  Throwing: "Athletics",
  Lockpicking: "Thievery",
  Investigation: "Research",
  Tracking: "Survival",
  Streetwise: "Common Knowledge",
};

/** The author's names, or those of Savage Worlds Adventure Edition. */
export type Names = "classic" | "swade";

export function renamed(name: string, names: Names): string {
  return (names === "swade" && Object.hasOwn(TODAYS_NAMES, name) && TODAYS_NAMES[name]) || name;
}

/** Every trait that a device can have, for the checklist of those that a campaign lacks. */
export function traitNames(names: Names): string[] {
  const skills = Object.values(SUBJECTS).map(({ skill }) => skill);
  const traits = TRAIT_GRID.flat().flatMap((trait) => (trait === "Knowledge" && names === "swade" ? skills : trait));
  return [...new Set(traits.map((trait) => renamed(trait, names)))].sort();
}
