import * as v from "valibot";
import { check } from "../input.js";
import { codeFor } from "../monsters/codes.js";
import { habitsOf, leadsAlone } from "../monsters/describe.js";
import type { Monster } from "../monsters/monster.js";
import { amountAt } from "./data.js";
import { isMonster, systemFor } from "./index.js";
import { englishName } from "./magic/reading.js";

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
  const { unique, ...statistics } = system.read(actor.system);
  const { hd, type, number } = statistics;
  const facts = {
    ...statistics,
    ...habitsOf(actor.name, type),
    size: Math.max(amountAt(actor, "prototypeToken.width"), amountAt(actor, "prototypeToken.height")) || undefined,
    ...(unique && { habitat: "unique" }),
    ...(leadsAlone(actor.name) && number !== "0" && { number: "1", lairNumber: "1" }),
  };
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== "");
  return { ...Object.fromEntries(known), hd, code: codeFor(englishName(actor), type).code };
}
