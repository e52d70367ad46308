import { offerLaunchers } from "./foundry/hooks/index.js";
import { registerKey } from "./foundry/key/register.js";
import { registerLoot } from "./foundry/loot/register.js";
import { registerMarkers } from "./foundry/markers.js";
import { registerMonsters } from "./foundry/monsters/register.js";
import { registerSettings } from "./foundry/settings/register.js";
import { registerSheets } from "./foundry/sheets/register.js";
import { registerStocking } from "./foundry/stocking/register.js";
import { registerStoredSettings } from "./foundry/stored.js";
import { registerTables } from "./foundry/tables/register.js";
import { registerTreasure } from "./foundry/treasure/register.js";
import { registerWandering } from "./foundry/wandering/register.js";

Hooks.once("init", () => {
  registerStoredSettings();
  registerSettings();
  registerMarkers();
  registerTreasure();
  registerStocking();
  registerKey();
  registerWandering();
  registerLoot();
  registerMonsters();
  registerTables();
  registerSheets();
  // Last, because each feature above adds its own.
  offerLaunchers();
});
