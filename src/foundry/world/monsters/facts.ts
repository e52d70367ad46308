import { codeFor, type FoundCode } from "../../../monsters/codes.js";
import { cvFromHd, hdFromCv, hdFromRating } from "../../../monsters/levels.js";
import type { Monster } from "../../../monsters/monster.js";
import { textAt } from "../../../systems/data.js";
import { englishName } from "../../../systems/english-name.js";
import { isMonster } from "../../../systems/index.js";
import { impliedFacts, tokenSizeOf } from "../../../systems/read-monster.js";
import type { GameSystem, Statistics } from "../../../systems/system.js";
import { t } from "../../common/i18n.js";
import { keptUntil } from "../../common/kept-until.js";
import { monsterOptions } from "../../records/monsters/options.js";
import { type Overrides, overridesFlag } from "../../records/monsters/overrides.js";
import { ownCodes } from "../../records/monsters/own-codes.js";
import { currentSystem } from "./current-system.js";

const options = keptUntil(monsterOptions.watch, monsterOptions.read);

export interface Facts extends Omit<Monster, "hd"> {
  /** Null when nothing says: ask the GM. */
  hd: number | null;
  code: string;
  noLoot: boolean;
  from: {
    hd: "override" | "dice" | "rating" | "cv" | "unknown";
    code: "override" | FoundCode["source"];
    cv: "override" | "estimate" | "unknown";
    /** The name or creature type that gave the code. */
    matched?: string;
  };
}

/** An Actor, its exported data, or its entry in a compendium's index. */
export interface MonsterSheet {
  name?: string | null;
  type?: string;
  system?: unknown;
  flags?: object;
  /** Of an unlinked token's actor. */
  token?: { baseActor?: MonsterSheet | null } | null;
}

/** Null when the actor is no monster. */
export function factsOf(
  actor: MonsterSheet,
  overrides?: Overrides,
  system: GameSystem = currentSystem(),
): Facts | null {
  if (!isMonster(system, actor)) return null;
  // In Foundry 14 an unlinked token's actor takes the token's name, such as "Grik" for an orc.
  const kind = actor.token?.baseActor ?? actor;
  const name = kind.name ?? "";
  const english = englishName({ name, flags: kind.flags });
  const own = overrides ?? overridesFlag.read(actor) ?? {};
  const statistics = system.read(actor.system);
  const { unique: _unique, rating, ...stated } = statistics;
  const [hd, hdFrom] = own.hd ? ([own.hd, "override"] as const) : measure(statistics, system, own);
  const { code, source, matched } = codeOf(name, english, stated.type);
  const cv = statistics.cv ?? (hd === null ? undefined : cvFromHd(hd));
  return {
    ...stated,
    name,
    uuid: textAt(actor, "uuid") || undefined,
    size: tokenSizeOf(actor, statistics) || 1,
    rating: hdFrom === "rating" ? rating : undefined,
    code,
    cv,
    noLoot: false,
    ...impliedFacts(english, statistics),
    // A number from the GM lets it into dungeons, wherever it usually lives.
    ...(own.number && { habitat: undefined }),
    ...own,
    hd,
    from: {
      hd: hd === null ? "unknown" : hdFrom,
      code: own.code ? "override" : source,
      cv: own.cv === undefined ? (cv ? "estimate" : "unknown") : "override",
      matched,
    },
  };
}

/** The GM's own list may name a translated monster in either language. Ours is in English. */
function codeOf(name: string, english: string, type?: string): FoundCode {
  const found = codeFor(name, type, ownCodes());
  return english === name || found.source === "own" ? found : codeFor(english, type, ownCodes());
}

function measure({ hd, rating, cv }: Statistics, { rated }: GameSystem, own: Overrides) {
  // Savage Worlds has no Hit Dice at all.
  if (cv) return [hdFromCv(own.cv ?? cv), "cv"] as const;
  if (!rated || options().measure === "dice") return [hd, "dice"] as const;
  return [rating === undefined ? null : hdFromRating(rating), "rating"] as const;
}

/** Where each fact came from, in words for the GM. */
export function originsOf({ from }: Pick<Facts, "from">): Record<"hd" | "code" | "cv", string> {
  return {
    hd: t(`Monsters.From.Hd.${from.hd}`),
    code: t(`Monsters.From.Code.${from.code}`, { name: from.matched ?? "" }),
    cv: t(`Monsters.From.Cv.${from.cv}`),
  };
}
