import { LIMITS } from "../../../input.js";
import { rankOfLevel } from "../../../stocking/level-rank.js";
import { type LevelRules, MONSTER_CHOICES, ROOM_TABLE_NAMES } from "../../../stocking/plan.js";
import { levelInName } from "../../../stocking/typed.js";
import { RANKS } from "../../../treasure/ranks.js";
import { METHOD_NAMES } from "../../../treasure/roll-hoard.js";
import { t } from "../../common/i18n.js";
import { partyLevel, partyMembers } from "../../world/monsters/party.js";
import { isTableSource, listMonsterSources } from "../../world/monsters/sources.js";
import { choice, number, type Option, text, toggle } from "../../records/options.js";
import { fieldView, type Problems, readField } from "../forms/fields.js";
import { defaultMethod, houseRules, xpOptions } from "../../world/treasure/options.js";
import { stockingOptions } from "../../world/stocking/options.js";
import type { Draft } from "./draft.js";

/** A monster's own number appearing is meant for a party of this size. */
const USUAL_PARTY = 4;

/** Reads the set-up form. A field that the GM has not touched follows the scene's present key, or the settings. */
export function readSetUp({ typed, scene, key, usualSource, mapless }: Draft) {
  const problems: Problems = new Map();
  const fields: Record<string, object> = {};
  function ask<Value>(name: string, option: Option<Value>, words = `Stocking.Fields.${name}`): Value {
    const shown = typed[name] ?? option.initial();
    fields[name] = fieldView(name, option, shown, words);
    return readField(name, option, shown, problems);
  }

  const named = levelInName(scene?.name ?? "");
  const usual = { ...stockingOptions.read(), method: defaultMethod("stocking"), ...key?.rules };
  const dungeon = ask("dungeon", text(key?.dungeon.name ?? (named.dungeon || t("Key.Unnamed")))).trim();
  const level = ask("level", number(key?.rules.level ?? named.level, 1, LIMITS.level));
  const byRank = game.system.id === "swade";
  const rank = byRank
    ? ask("rank", choice(RANKS, usual.rank ?? rankOfLevel(level)), "Treasure.Fields.rank")
    : undefined;
  const partySize = ask("partySize", number(Math.min(100, partyMembers().length) || USUAL_PARTY, 1, 100));
  const method = ask("method", choice(METHOD_NAMES, usual.method), "Options.treasure.stocking");

  const sources = listMonsterSources();
  const wanted = [typed.source, key?.source, usualSource];
  const source = String(wanted.find((one) => sources.some(({ value }) => value === one)) ?? "bestiary");
  const { xpTable, standard, animalTreasure } = xpOptions.read();
  const rules: LevelRules = {
    level,
    rank,
    partySize,
    partyLevel: partyLevel(),
    method,
    table: ask("table", choice(ROOM_TABLE_NAMES, usual.table), "Options.stocking.table"),
    choice: byRank ? "matched" : ask("choice", choice(MONSTER_CHOICES, usual.choice), "Options.stocking.choice"),
    ownTable: isTableSource(source),
    native: ask("native", text(usual.native ?? ""))
      .trim()
      .replace(/^the\s+/i, ""),
    exclude: ask("exclude", text(usual.exclude?.join(", ") ?? "")).match(/[^,;\s][^,;]*/g) ?? [],
    lairs: stockingOptions.read().lairs,
    animalTreasure,
    treasure: { xpTable, standard, ...houseRules(method) },
  };
  const prefixed = ask("prefixed", toggle(key?.prefixed ?? false));
  const regions = !mapless && ask("regions", toggle(key?.regions ?? usual.regions), "Options.stocking.regions");
  return { rules, order: { dungeon, prefixed, regions, source }, fields, sources, problems };
}
