import { LIMITS } from "../../../input.js";
import { rankOfLevel } from "../../../stocking/level-rank.js";
import { LARGEST_PARTY } from "../../../stocking/party.js";
import { type LevelRules, MONSTER_CHOICES, ROOM_TABLE_NAMES } from "../../../stocking/plan.js";
import { RANKS } from "../../../treasure/ranks.js";
import { METHOD_NAMES } from "../../../treasure/roll-hoard.js";
import type { LevelId } from "../../compat.js";
import { choice, number, type Option, text, toggle } from "../../records/options.js";
import { keyAt, storyOf } from "../../world/key/keys.js";
import { isTableSource, listMonsterSources } from "../../world/monsters/sources.js";
import { hasBudget, stockingOptions } from "../../world/stocking/options.js";
import { usualParty, usualPlace } from "../../world/stocking/usual-level.js";
import { defaultMethod, houseRules, partyRules } from "../../world/treasure/house-rules.js";
import { xpOptions } from "../../world/treasure/options.js";
import type { FieldValue } from "../forms/controls.js";
import { fieldView } from "../forms/fields.js";
import { Form } from "../forms/form.js";

/** In place of a theme's id. An empty one is rolled to suit the map. */
export const NO_STORY = "dice-only";

export type SetUp = ReturnType<typeof readSetUp>;

interface Place {
  scene: Scene | null;
  levelId: LevelId;
  usualSource: string;
  mapless: boolean;
}

/** Reads the set-up form. A field that the GM has not touched follows the scene's present key, or the settings. */
export function readSetUp({ scene, levelId, usualSource, mapless }: Place, typed: Map<string, FieldValue>) {
  const form = new Form((name) => typed.get(name));
  const fields: Record<string, object> = {};
  function ask<Value>(name: string, option: Option<Value>, words = `Stocking.Fields.${name}`): Value {
    fields[name] = fieldView(name, option, typed.get(name) ?? option.initial(), words);
    return form.field(name, option);
  }

  const key = keyAt(scene, levelId);
  const options = stockingOptions.read();
  const place = usualPlace(scene, levelId);
  const dungeon = ask("dungeon", text(place.dungeon)).trim();
  const level = ask("level", number(place.level, 1, LIMITS.level));
  const usual = { ...options, method: defaultMethod("stocking"), ...usualParty(dungeon, level), ...key?.rules };
  const byRank = game.system.id === "swade";
  const rank = byRank
    ? ask("rank", choice(RANKS, usual.rank ?? rankOfLevel(level)), "Treasure.Fields.rank")
    : undefined;
  const method = ask("method", choice(METHOD_NAMES, usual.method), "Options.treasure.stocking");
  const choices = MONSTER_CHOICES.filter((one) => one !== "budget" || hasBudget());
  const usualChoice = choices.includes(usual.choice) ? usual.choice : "matched";

  const sources = listMonsterSources();
  const wanted = [typed.get("source"), key?.source, usualSource];
  const source = String(wanted.find((one) => sources.some(({ value }) => value === one)) ?? "bestiary");
  const { xpTable, standard, animalTreasure } = xpOptions.read();
  const rules: LevelRules = {
    system: game.system.id,
    pace: partyRules().pace,
    level,
    rank,
    partySize: ask("partySize", number(usual.partySize, 1, LARGEST_PARTY)),
    partyLevel: hasBudget() ? ask("partyLevel", number(usual.partyLevel ?? level, 1, LIMITS.level)) : usual.partyLevel,
    method,
    table: ask("table", choice(ROOM_TABLE_NAMES, usual.table), "Options.stocking.table"),
    choice: byRank ? "matched" : ask("choice", choice(choices, usualChoice), "Options.stocking.choice"),
    ownTable: isTableSource(source),
    native: ask("native", text(usual.native ?? ""))
      .trim()
      .replace(/^the\s+/i, ""),
    exclude: ask("exclude", text(usual.exclude?.join(", ") ?? "")).match(/[^,;\s][^,;]*/g) ?? [],
    lairs: options.lairs,
    animalTreasure,
    treasure: { xpTable, standard, ...houseRules(method) },
  };
  const prefixed = ask("prefixed", toggle(key?.prefixed ?? false));
  const regions = !mapless && ask("regions", toggle(key?.regions ?? usual.regions), "Options.stocking.regions");
  const usualTheme = key ? (storyOf(key)?.theme ?? NO_STORY) : options.story ? "" : NO_STORY;
  const theme = String(typed.get("theme") ?? usualTheme);
  return { rules, order: { dungeon, prefixed, regions, source }, theme, fields, sources, problems: form.problems };
}
