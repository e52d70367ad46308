import art from "../../packs/goods/art.json";
import copper from "../../packs/goods/copper.json";
import curiosities from "../../packs/goods/curiosities.json";
import documents from "../../packs/goods/documents.json";
import elixirs from "../../packs/goods/elixirs.json";
import estate from "../../packs/goods/estate.json";
import furs from "../../packs/goods/furs.json";
import gems from "../../packs/goods/gems.json";
import gold from "../../packs/goods/gold.json";
import hardware from "../../packs/goods/hardware.json";
import ingredients from "../../packs/goods/ingredients.json";
import instruments from "../../packs/goods/instruments.json";
import jewellery from "../../packs/goods/jewellery.json";
import livestock from "../../packs/goods/livestock.json";
import loot from "../../packs/goods/loot.json";
import niceties from "../../packs/goods/niceties.json";
import ore from "../../packs/goods/ore.json";
import plants from "../../packs/goods/plants.json";
import rations from "../../packs/goods/rations.json";
import silver from "../../packs/goods/silver.json";
import textiles from "../../packs/goods/textiles.json";
import utensils from "../../packs/goods/utensils.json";
import victims from "../../packs/goods/victims.json";
import weaponry from "../../packs/goods/weaponry.json";
import young from "../../packs/goods/young.json";
import armour from "../../packs/magic/armour.json";
import artefacts from "../../packs/magic/artefacts.json";
import miscellaneous from "../../packs/magic/miscellaneous.json";
import potion from "../../packs/magic/potion.json";
import ring from "../../packs/magic/ring.json";
import scroll from "../../packs/magic/scroll.json";
import sword from "../../packs/magic/sword.json";
import wand from "../../packs/magic/wand.json";
import weapon from "../../packs/magic/weapon.json";
import heroic from "../../packs/powers/heroic.json";
import legendary from "../../packs/powers/legendary.json";
import novice from "../../packs/powers/novice.json";
import seasoned from "../../packs/powers/seasoned.json";
import veteran from "../../packs/powers/veteran.json";
import activities from "../../packs/rooms/activities.json";
import containers from "../../packs/rooms/containers.json";
import dressing from "../../packs/rooms/dressing.json";
import hiding from "../../packs/rooms/hiding.json";
import roomNames from "../../packs/rooms/room-names.json";
import specials from "../../packs/rooms/specials.json";
import traps from "../../packs/rooms/traps.json";
import { BESTIARY } from "../monsters/bestiary.js";
import { monsterLevelOf } from "../monsters/levels.js";
import type { Row } from "./rows.js";

const DUNGEON_DWELLERS = BESTIARY.filter(({ number, habitat }) => number !== "0" && !habitat);

function monstersOfLevel(level: number): Row[] {
  const monsters = DUNGEON_DWELLERS.filter(({ hd }) => monsterLevelOf(hd) === level);
  return monsters.map(({ name, hd, number }) => ({ name, hd, quantity: number }));
}

const CONTENT = {
  "goods-art": art,
  "goods-copper": copper,
  "goods-curiosities": curiosities,
  "goods-documents": documents,
  "goods-elixirs": elixirs,
  "goods-estate": estate,
  "goods-furs": furs,
  "goods-gems": gems,
  "goods-gold": gold,
  "goods-hardware": hardware,
  "goods-ingredients": ingredients,
  "goods-instruments": instruments,
  "goods-jewellery": jewellery,
  "goods-livestock": livestock,
  "goods-loot": loot,
  "goods-niceties": niceties,
  "goods-ore": ore,
  "goods-plants": plants,
  "goods-rations": rations,
  "goods-silver": silver,
  "goods-textiles": textiles,
  "goods-utensils": utensils,
  "goods-victims": victims,
  "goods-weaponry": weaponry,
  "goods-young": young,
  "magic-armour": armour,
  artefacts,
  "magic-miscellaneous": miscellaneous,
  "magic-potion": potion,
  "magic-ring": ring,
  "magic-scroll": scroll,
  "magic-sword": sword,
  "magic-wand": wand,
  "magic-weapon": weapon,
  "powers-heroic": heroic,
  "powers-legendary": legendary,
  "powers-novice": novice,
  "powers-seasoned": seasoned,
  "powers-veteran": veteran,
  activities,
  containers,
  dressing,
  hiding,
  "room-names": roomNames,
  specials,
  traps,
  "monsters-1": monstersOfLevel(1),
  "monsters-2": monstersOfLevel(2),
  "monsters-3": monstersOfLevel(3),
  "monsters-4": monstersOfLevel(4),
  "monsters-5": monstersOfLevel(5),
  "monsters-6": monstersOfLevel(6),
};

/** The name of a content table, which a GM's own can replace. */
export type Slot = keyof typeof CONTENT;

export type Tables = Record<Slot, Row[]>;

// TypeScript reads a JSON pair as a list of any length; the content's tests check each row's shape.
export const BUILT_IN = CONTENT as Tables;

export function isSlot(name: string): name is Slot {
  return Object.hasOwn(BUILT_IN, name);
}

export const SLOTS = Object.keys(BUILT_IN).filter(isSlot);
