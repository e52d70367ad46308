// Everything that changes a stash is done by the one GM tab in charge, one thing at a time.
import * as v from "valibot";
import { hashText, newSeed } from "../../../dice/random.js";
import { wholeNumber } from "../../../input.js";
import { splitCoins, take } from "../../../loot/portions.js";
import { isEncounter, leaving, type Stash } from "../../../loot/stash.js";
import { rerollLot } from "../../../treasure/edit.js";
import { KINDS } from "../../../treasure/letters.js";
import { hoardSchema } from "../../../treasure/schema.js";
import { UserError } from "../../common/errors.js";
import { defineCommand } from "../command.js";
import { t } from "../../common/i18n.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { holdsNothing } from "../../world/treasure/hoard-view.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { rerollEncounter, rollWaiting, sackLair, settle } from "./encounter.js";
import { actorAt } from "../../world/loot/gifts.js";
import { readStash, saveStash } from "./ledger.js";
import { finish, handOut, undo } from "./transfer.js";

export const ACTIONS = ["give", "split", "discard", "undo", "finish", "reroll", "sack", "close"] as const;

const schema = v.object({
  action: v.picklist(ACTIONS),
  id: v.string(),
  /** What the GM was looking at. */
  revision: v.number(),
  /** A hoard from elsewhere, which reaches the ledger only when something is done with it. */
  source: v.optional(v.object({ title: v.string(), hoard: hoardSchema })),
  /** Actors' UUIDs. */
  to: v.optional(v.array(v.string()), []),
  /** How many of each thing; all when absent. */
  counts: v.optional(v.array(wholeNumber(0, Number.MAX_SAFE_INTEGER))),
  identified: v.optional(v.boolean(), false),
});

export type LootRequest = v.InferInput<typeof schema>;
type Request = v.InferOutput<typeof schema>;

/** A hoard that was edited where it came from replaces the stash, but only until something is handed out. */
export function stashFor({ id, source }: Pick<LootRequest, "id" | "source">): Stash {
  const stored = readStash(id);
  if (source && !stored?.encounter && !stored?.handOuts.length) {
    const left = v.parse(hoardSchema, source.hoard);
    const origin = hashText(JSON.stringify(left));
    if (origin !== stored?.origin) {
      return { id, title: source.title, revision: stored?.revision ?? 0, left, handOuts: [], origin };
    }
  }
  if (!stored) throw new UserError(t("Loot.Errors.Gone"));
  return stored;
}

export const changeLoot = defineCommand({
  input: schema,
  from: "gm",
  async run(request): Promise<void> {
    try {
      await act(stashFor(request), request);
    } finally {
      const stash = readStash(request.id);
      if (stash && isEncounter(stash)) await settle(stash);
    }
  },
});

async function act(stash: Stash, { action, revision, to, counts, identified }: Request): Promise<unknown> {
  if (action === "finish") return finish(stash);
  if (action === "sack") return isEncounter(stash) && saveStash(await sackLair(stash));
  if (action === "close") return isEncounter(stash) && stash.encounter.open && rollWaiting(stash, true);

  if (revision !== stash.revision) throw new UserError(t("Loot.Errors.Changed"));
  if (action === "undo") return undo(stash);
  if (action === "reroll") return saveStash(await reroll(stash));

  const actors = await Promise.all([...new Set(to)].map(actorAt));
  if (action !== "discard" && actors.length === 0) throw new UserError(t("Loot.Errors.Nobody"));
  if (action === "split") {
    const { each, left } = splitCoins(stash.left, actors.length);
    if (holdsNothing(each)) throw new UserError(t("Loot.Errors.TooFewCoins"));
    return handOut(
      leaving(stash, left),
      actors.map((actor) => ({ actor, hoard: each })),
    );
  }
  const { taken, left } = take(stash.left, (thing, line) => (counts ? (counts[line] ?? 0) : thing.quantity));
  if (holdsNothing(taken)) throw new UserError(t("Loot.Errors.Nothing"));
  return handOut(leaving(stash, left), [
    { actor: action === "give" ? actors[0] : undefined, hoard: taken, identified },
  ]);
}

/** A hoard whose dice were rolled elsewhere keeps its kinds and values, and becomes other things. */
async function reroll(stash: Stash): Promise<Stash> {
  if (stash.handOuts.length > 0) throw new UserError(t("Loot.Errors.HandedOut"));
  if (isEncounter(stash)) return rerollEncounter(stash, newSeed());
  const tables = await loadTables();
  const kinds = KINDS.filter((kind) => stash.left.lots.some((lot) => lot.kind === kind));
  const hoard = kinds.reduce((rerolled, kind) => rerollLot(rerolled, kind, { tables }), stash.left);
  return leaving(stash, beforeWriting(hoard, { to: "loot", name: stash.title }));
}
