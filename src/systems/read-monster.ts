import * as v from "valibot";
import { check } from "../input.js";
import { codeFor } from "../monsters/codes.js";
import { isMonster, systemFor } from "./index.js";

export interface MonsterReading {
  /** Dice, or level where there are none. Null when the sheet does not say. */
  hd: number | null;
  /** Challenge rating or level, in the systems where that stands in for HD. */
  rating?: number;
  code: string;
}

const actorSchema = v.object({ name: v.string(), type: v.string() });

/** Reads an actor's source data, or a prepared Actor. Null when it is not a monster. */
export function readMonster(
  systemId: string,
  actor: { name: string; type: string; system?: unknown },
): MonsterReading | null {
  const system = systemFor(check(v.string(), systemId, "systemId"));
  if (!isMonster(system, check(actorSchema, actor, "actor"))) return null;
  const { hd, rating, type } = system.read(actor.system);
  return { hd, ...(rating !== undefined && { rating }), code: codeFor(actor.name, type).code };
}
