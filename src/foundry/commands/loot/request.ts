import * as v from "valibot";
import { wholeNumber } from "../../../input.js";
import { offerSchema } from "../../../loot/offer.js";
import { type Counts, countsIn, splitCoins, takeFrom } from "../../../loot/portions.js";
import { type EncounterStash, isEncounter, leftIn, revisionOf, type Stash } from "../../../loot/stash.js";
import { holdsNothing } from "../../../treasure/describe.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { stashFor } from "../../world/loot/ledger.js";
import type { Share } from "./transfer.js";

/** Names a stash. The offer counts only if the ledger does not know that stash yet. */
export const stashFields = { id: v.string(), offer: v.optional(offerSchema) };

/** Also says what the GM was looking at. */
export const seenFields = { ...stashFields, revision: v.number() };

/** How many of each thing; all when absent. */
export const countsField = v.optional(v.record(v.string(), wholeNumber(0, Number.MAX_SAFE_INTEGER)));

export function stashAsSeen(request: v.InferOutput<v.ObjectSchema<typeof seenFields, undefined>>): {
  stash: Stash;
  left: Hoard;
} {
  const stash = stashFor(request);
  const left = leftIn(stash);
  if (revisionOf(left) !== request.revision) throw new UserError(t("Loot.Errors.Changed"));
  return { stash, left };
}

export function encounterFor(id: string): EncounterStash {
  const stash = stashFor({ id });
  if (!isEncounter(stash)) throw new UserError(t("Loot.Errors.Gone"));
  return stash;
}

export function chosenFrom(left: Hoard, counts: Counts = countsIn([left])): Hoard {
  const { taken } = takeFrom(left, counts);
  if (holdsNothing(taken)) throw new UserError(t("Loot.Errors.Nothing"));
  return taken;
}

export function evenShares(left: Hoard, actors: Actor.Implementation[]): Share[] {
  if (actors.length === 0) throw new UserError(t("Loot.Errors.Nobody"));
  const { each } = splitCoins(left, actors.length);
  if (holdsNothing(each)) throw new UserError(t("Loot.Errors.TooFewCoins"));
  return actors.map((actor) => ({ actor, hoard: each }));
}
