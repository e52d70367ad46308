import * as v from "valibot";
import { holdsNothing } from "../../../treasure/describe.js";
import { rollHoard } from "../../../treasure/roll-hoard.js";
import { derivedId } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { type Cache, cacheOffer, cacheSchema } from "../../records/treasure/cache-offer.js";
import type { NamedHoard } from "../../records/treasure/saved-hoard.js";
import { foundIn, readTally } from "../../world/treasure/caches.js";
import { loadChance } from "../../world/treasure/chance.js";
import { houseRules } from "../../world/treasure/house-rules.js";
import { offerContent } from "../../world/treasure/luck-odds.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";
import { fileHoards } from "./file-found.js";
import { whisperHoard } from "./hoard-documents.js";
import { claimTally } from "./tally.js";

type Outcome = { state: "offered" | "waiting" | "paid" | "empty" } | { state: "opened"; named: NamedHoard };

/** A cache is opened once. Asked again, it gives what it held. */
export const openCache = defineCommand({
  from: "gm",
  input: v.object({ ...cacheSchema.entries, method: v.picklist(["luck", "tally"]) }),
  async run({ method, ...cache }): Promise<Outcome> {
    const earlier = foundIn(cache.id);
    if (earlier.length > 0) {
      await fileHoards();
      await tellGM(earlier);
      const named = earlier.find(({ hoard }) => !holdsNothing(hoard));
      return named ? { state: "opened", named } : { state: "empty" };
    }
    if (method === "luck") return offer(cache);

    const points = readTally();
    if (points === 0) throw new UserError(t("Treasure.Luck.NoTally"));
    await tellGM(await recordFound([await rollTally(cache, points)], points));
    return { state: "paid" };
  },
});

async function offer(cache: Cache): Promise<Outcome> {
  const _id = derivedId(`offer ${cache.id}`);
  const card = game.messages.get(_id);
  if (card && !cacheOffer.read(card)?.closed) return { state: "waiting" };
  if (card) throw new UserError(t("Treasure.Luck.Closed"));
  await postCard({
    _id,
    content: await offerContent(cache.title, cache.rank),
    whisper: [],
    flags: cacheOffer.flags(cache),
  });
  return { state: "offered" };
}

export async function rollTally({ id, title, rank, deviceChance }: Cache, points: number): Promise<NamedHoard> {
  const rules = houseRules("tally");
  const request = { ...rules, rank, points, deviceChance: deviceChance ?? rules.deviceChance };
  return { id, title, hoard: rollHoard({ ...request, method: "tally" }, await loadChance()) };
}

/** The first write settles what the cache held, and takes `points` off the tally with it. */
export async function recordFound(rolled: NamedHoard[], points: number): Promise<NamedHoard[]> {
  const found = rolled.map((one) => ({ ...one, hoard: beforeWriting(one.hoard, { to: "cache", name: one.title }) }));
  const tookTally = await claimTally(foundry.utils.randomID(), points, found);
  await fileHoards(tookTally ? [] : found);
  return found;
}

export async function tellGM(found: NamedHoard[]): Promise<void> {
  for (const named of found) {
    const id = derivedId(`found ${named.id}`);
    if (!holdsNothing(named.hoard) && !game.messages.has(id)) await whisperHoard(named, id);
  }
}
