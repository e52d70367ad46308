// Foundry must know every setting at start-up, long before the record that reads it is loaded.
import { MODULE_ID } from "../common/identity.js";

const WORLD_SETTINGS = [
  "keys",
  "options-wandering",

  "tally",
  "defaults-kept",
  "options-treasure",
  "options-shares",
  "options-xp",
  "options-depth",
  "options-type",
  "options-devices",

  "options-loot",
  "options-catalogue",

  "options-stocking",
  "themes",

  "monster-codes",
  "data-paths",
  "options-monsters",
  "tables",
  "table-corrections",
] as const;

const CLIENT_SETTINGS = ["treasure-window"] as const;

export type WorldSetting = (typeof WORLD_SETTINGS)[number];
export type ClientSetting = (typeof CLIENT_SETTINGS)[number];

const watchers = new Set<{ key: string; listener: () => void }>();

/** Calls `listener` on every client after each change, until the returned function is called. */
export function watchSetting(key: WorldSetting, listener: () => void): () => void {
  const watcher = { key, listener };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** The same for the GM's rules: every group of options, the codes, the data paths, tables and themes. */
export function watchRules(listener: () => void): () => void {
  const rules = WORLD_SETTINGS.filter((key) => /^(options|monster|data|table|themes)/.test(key));
  const stops = rules.map((key) => watchSetting(key, listener));
  return () => stops.forEach((stop) => stop());
}

export function registerSettings(): void {
  for (const key of WORLD_SETTINGS) registerSetting(key, "world");
  for (const key of CLIENT_SETTINGS) registerSetting(key, "client");
}

function registerSetting(key: string, scope: "world" | "client"): void {
  const onChange = () => watchers.forEach((watcher) => watcher.key === key && watcher.listener());
  game.settings.register(MODULE_ID, key, { scope, config: false, type: Object, default: {}, onChange });
}
