import * as v from "valibot";
import { check } from "../input.js";
import { codeFor } from "../monsters/codes.js";
import { habitsOf, leadsAlone } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { amountAt } from "./data.js";
import { englishName } from "./english-name.js";
import { isMonster, systemFor } from "./index.js";
import type { Statistics } from "./system.js";

/** With its name, this is a monster that `stockLevel` takes. */
export interface MonsterReading extends Omit<Monster, "name" | "hd"> {
  /** Dice, or level where there are none. Null when the sheet does not say. */
  hd: number | null;
  code: string;
}

const actorSchema = v.object({ name: v.string(), type: v.string() });

/** Reads an actor's source data, or a prepared Actor. Null when it is not a monster. */
export function readMonster(
  systemId: string,
  actor: { name: string; type: string; system?: unknown; flags?: unknown },
): MonsterReading | null {
  const system = systemFor(check(v.string(), systemId, "systemId"));
  if (!isMonster(system, check(actorSchema, actor, "actor"))) return null;
  const statistics = system.read(actor.system);
  const { unique: _unique, ...stated } = statistics;
  const english = englishName(actor);
  const facts = { ...stated, ...impliedFacts(english, statistics), size: tokenSizeOf(actor, statistics) || undefined };
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== "");
  return { ...Object.fromEntries(known), hd: stated.hd, code: codeFor(english, stated.type).code };
}

/** What follows from a monster's English name and its statistics, though its sheet does not say so. */
export function impliedFacts(name: string, { type, number, unique }: Statistics) {
  return {
    ...habitsOf(name, type),
    ...(unique && { habitat: "unique" as const }),
    ...(leadsAlone(name) && number !== "0" && { number: "1", lairNumber: "1" }),
  };
}

/** Grid squares a side, or 0 where nothing says. */
export function tokenSizeOf(actor: object, { size = 0 }: Statistics): number {
  return Math.max(size, amountAt(actor, "prototypeToken.width"), amountAt(actor, "prototypeToken.height"));
}
