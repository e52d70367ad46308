/** dnd5e ships most items and monsters twice, once for each edition of its rules. */
export function editionInUse(): string {
  if (!game.settings.settings.has("dnd5e.rulesVersion")) return "";
  return game.settings.get("dnd5e", "rulesVersion") === "legacy" ? "2014" : "2024";
}
