// Each handler is offered to GMs alone, and loads what it opens only when it is used.
import { sceneOptOut } from "../records/loot/marks.js";
import { currentSystem } from "../world/monsters/current-system.js";
import type { Launcher } from "./launcher.js";

const treasure = () => import("../apps/treasure/open.js");
const openTreasure = async () => (await treasure()).openTreasure();
const openTreasureFor = async (actor: Actor.Implementation) => (await treasure()).openTreasure({ actors: [actor] });

const openStocking = async (scene?: Scene) => (await import("../apps/stocking/open.js")).openStocking(scene);

const checkWandering = async () => (await import("../apps/wandering/check.js")).checkForWanderers();

const optOut = (stop: boolean) => async (scene: Scene.Implementation) =>
  (await import("../apps/loot/opt-out.js")).setSceneOptOut(scene, stop);
const identify = async (actor: Actor.Implementation) => (await import("../apps/loot/identify.js")).askToIdentify(actor);

const openFacts = async (actor: Actor.Implementation) =>
  (await import("../apps/monsters/facts-window.js")).openFacts(actor);
const openTables = async () => (await import("../apps/tables/tables-window.js")).openTables();

export const LAUNCHERS: Launcher[] = [
  {
    id: "treasure",
    icon: "fa-coins",
    label: "HOARDWRIGHT.Treasure.Launch",
    sceneControl: openTreasure,
    journalDirectory: openTreasure,
    keybinding: { key: "KeyT", modifiers: ["ALT"], run: openTreasure },
    tokenHud: async (token) => (await treasure()).openForToken(token),
    actorMenu: openTreasureFor,
    actorSheet: openTreasureFor,
  },
  {
    id: "stocking",
    icon: "fa-dungeon",
    label: "HOARDWRIGHT.Stocking.Launch",
    sceneControl: openStocking,
    journalDirectory: openStocking,
    keybinding: { key: "KeyK", modifiers: ["ALT"], run: openStocking },
    sceneMenu: openStocking,
  },
  {
    id: "wandering",
    icon: "fa-paw",
    label: "HOARDWRIGHT.Wandering.Check",
    sceneControl: checkWandering,
    keybinding: { run: checkWandering },
  },
  {
    id: "stopLoot",
    icon: "fa-sack-xmark",
    label: "HOARDWRIGHT.Loot.Scene.Stop.Label",
    suitsScene: (scene) => !sceneOptOut.isOn(scene),
    sceneMenu: optOut(true),
  },
  {
    id: "resumeLoot",
    icon: "fa-sack-dollar",
    label: "HOARDWRIGHT.Loot.Scene.Resume.Label",
    suitsScene: sceneOptOut.isOn,
    sceneMenu: optOut(false),
  },
  {
    id: "identify",
    icon: "fa-wand-sparkles",
    label: "HOARDWRIGHT.Loot.Identify.Label",
    // Only where the system has no way of its own to identify an item.
    suitsGame() {
      const { inventory } = currentSystem();
      return !!inventory && !inventory.disguise;
    },
    actorMenu: identify,
    actorSheet: identify,
  },
  {
    id: "facts",
    icon: "fa-scroll",
    label: "HOARDWRIGHT.Monsters.Facts.Launch",
    actorMenu: openFacts,
    actorSheet: openFacts,
  },
  {
    id: "tables",
    icon: "fa-table-list",
    label: "HOARDWRIGHT.Tables.Title",
    tableDirectory: openTables,
    keybinding: { run: openTables },
  },
];
