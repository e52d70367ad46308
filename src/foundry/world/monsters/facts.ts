import * as v from "valibot";
import { codeFor, type FoundCode } from "../../../monsters/codes.js";
import { leadsAlone, waysOf } from "../../../monsters/describe.js";
import { cvFromHd, hdFromCv } from "../../../monsters/levels.js";
import { type Monster, monsterSchema } from "../../../monsters/monster.js";
import { amountAt, textAt } from "../../../systems/data.js";
import { isMonster } from "../../../systems/index.js";
import type { GameSystem, Statistics } from "../../../systems/system.js";
import { t } from "../../common/i18n.js";
import { choice, defineOptions } from "../../records/options.js";
import { flagRecord } from "../../records/record.js";
import { currentSystem } from "./current-system.js";
import { codeSchema, ownCodes } from "../../records/monsters/own-codes.js";

const overridesSchema = v.partial(
  v.object({
    ...v.pick(monsterSchema, ["hd", "cv", "style", "number", "lairNumber"]).entries,
    code: codeSchema,
    noLoot: v.boolean(),
  }),
);

/** What the GM has set on one actor. */
export type Overrides = v.InferOutput<typeof overridesSchema>;
export const overridesFlag = flagRecord({ key: "facts", version: 1, schema: overridesSchema });

export const monsterOptions = defineOptions("monsters", { measure: choice(["rating", "dice"], "rating") });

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
export interface Sheet {
  name?: string | null;
  type?: string;
  system?: unknown;
  flags?: object;
}

/** Null when the actor is no monster. */
export function factsOf(actor: Sheet, overrides?: Overrides, system: GameSystem = currentSystem()): Facts | null {
  if (!isMonster(system, actor)) return null;
  const name = actor.name ?? "";
  const own = overrides ?? overridesFlag.read(actor) ?? {};
  const statistics = system.read(actor.system);
  const { xp, number, lairNumber, type, unique } = statistics;
  const [hd, hdFrom] = own.hd ? ([own.hd, "override"] as const) : measure(statistics, system, own);
  const { code, source, matched } = codeFor(name, type, ownCodes());
  const cv = statistics.cv ?? (hd === null ? undefined : cvFromHd(hd));
  return {
    name,
    uuid: textAt(actor, "uuid") || undefined,
    size: Math.max(amountAt(actor, "prototypeToken.width"), amountAt(actor, "prototypeToken.height")) || 1,
    rating: hdFrom === "rating" ? statistics.rating : undefined,
    xp,
    number,
    lairNumber,
    code,
    cv,
    noLoot: false,
    ...waysOf(name, type),
    ...(unique && { habitat: "unique" }),
    ...(leadsAlone(name) && number !== "0" && { number: "1", lairNumber: "1" }),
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

function measure({ hd, rating, cv }: Statistics, { rated }: GameSystem, own: Overrides) {
  // Savage Worlds has no Hit Dice at all.
  if (cv) return [hdFromCv(own.cv ?? cv), "cv"] as const;
  if (!rated || monsterOptions.read().measure === "dice") return [hd, "dice"] as const;
  return [rating === undefined ? null : Math.max(0.5, Math.floor(rating)), "rating"] as const;
}

/** Where each fact came from, in words for the GM. */
export function originsOf({ from }: Pick<Facts, "from">): Record<"hd" | "code" | "cv", string> {
  return {
    hd: t(`Monsters.From.Hd.${from.hd}`),
    code: t(`Monsters.From.Code.${from.code}`, { name: from.matched ?? "" }),
    cv: t(`Monsters.From.Cv.${from.cv}`),
  };
}
