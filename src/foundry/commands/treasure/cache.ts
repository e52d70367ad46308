// A cache is treasure that stays unrolled until the party finds it. Each is opened once, by the GM tab in charge.
import * as v from "valibot";
import { withTypedDice } from "../../../dice/typed.js";
import { LIMITS, numberIn, wholeNumber } from "../../../input.js";
import { LUCK_DICE } from "../../../treasure/methods/luck.js";
import { type Rank, RANKS } from "../../../treasure/ranks.js";
import { rollHoard } from "../../../treasure/roll-hoard.js";
import { postCard } from "../chat.js";
import { derivedId, written } from "../../common/documents.js";
import { notify, requireGM, UserError } from "../../common/errors.js";
import { defineCommand } from "../command.js";
import { t, tCount } from "../../common/i18n.js";
import { openHandOut } from "../../apps/loot/hand-out.js";
import { flagRecord } from "../../records/record.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { holdsNothing } from "../../world/treasure/hoard-view.js";
import { amendLedger, inTurn, type Ledger, ledger } from "../../records/treasure/ledger.js";
import { offerContent } from "../../world/treasure/luck-odds.js";
import { houseRules } from "../../world/treasure/options.js";
import { showPlayers, whisperHoard } from "./save.js";
import { beforeWriting } from "./write-hook.js";

export interface Cache {
  /** The same id is the same cache. */
  id: string;
  title: string;
  rank: Rank;
  /** In place of the chance in the settings. */
  deviceChance?: number;
}

type Opened = Ledger["caches"][number];

export const offerFlag = flagRecord({
  key: "offer",
  version: 1,
  schema: v.object({
    id: v.string(),
    title: v.string(),
    rank: v.picklist(RANKS),
    deviceChance: v.optional(numberIn(0, 1)),
    closed: v.optional(v.boolean()),
  }),
});

const openedCache = (id: string) => ledger.read().caches.find((cache) => cache.id === id);
const isPosted = (key: string) => game.messages.has(derivedId(key));

/** The party has found a cache: a luck cache is offered to the players, and a tally cache pays out at once. */
export async function resolveCache({ method, ...cache }: Cache & { method: "luck" | "tally" }): Promise<void> {
  if (method === "luck" || openedCache(cache.id)) return offerCache(cache);
  requireGM();
  await tellGM(await inTurn(async () => openedCache(cache.id) ?? record(cache, await rollTally(cache))));
}

/** Posts the card on which the party chooses its dice. A cache that is already open is handed out instead. */
export async function offerCache({ id, title, rank, deviceChance }: Cache): Promise<void> {
  requireGM();
  const opened = openedCache(id);
  if (opened) {
    await tellGM(opened);
    const stash = opened.stashes.find(({ hoard }) => !holdsNothing(hoard));
    return stash ? openHandOut(stash) : notify("info", t("Treasure.Luck.WasEmpty"));
  }
  if (isPosted(`offer ${id}`)) return notify("info", t("Treasure.Luck.Waiting"));
  const content = await offerContent(title, rank);
  const flags = offerFlag.flags({ id, title, rank, deviceChance });
  await postCard({ _id: derivedId(`offer ${id}`), content, whisper: [], flags });
}

/** All that a player sends is which card and how many dice. The card stays open until every write has been made. */
export const chooseDice = defineCommand({
  from: "anyone",
  input: v.object({ card: v.string(), diceCount: wholeNumber(1, LIMITS.luckDice) }),
  async run({ card, diceCount }, sender): Promise<void> {
    const message = game.messages.get(card);
    const cache = message?.author?.isGM ? offerFlag.read(message) : undefined;
    if (!message || !cache || cache.closed) throw new UserError(t("Treasure.Luck.Closed"));

    const rolls: Roll[] = [];
    const opened = await inTurn(async () => openedCache(cache.id) ?? pushLuck(cache, diceCount, sender, rolls));
    const [found] = opened.stashes;
    const _id = derivedId(`result ${cache.id}`);
    if (found && !game.messages.has(_id)) await showPlayers(found, { _id, rolls }, opened.story);
    await tellGM(opened);
    const content = await offerContent(cache.title, cache.rank, true);
    written(await message.update({ content, flags: offerFlag.flags({ ...cache, closed: true }) }));
  },
});

async function pushLuck(cache: Cache, diceCount: number, { name }: User.Stored, rolls: Roll[]): Promise<Opened> {
  const sides = LUCK_DICE[cache.rank];
  if (sides) rolls.push(await new Roll(`${diceCount}d${sides}`).evaluate({ allowInteractive: false }));
  const faces = rolls[0]?.dice[0]?.results.map(({ result }) => result) ?? [];
  const tables = await loadTables();
  const rules = houseRules("luck");
  const { rank, deviceChance = rules.deviceChance } = cache;
  const request = { ...rules, method: "luck", rank, deviceChance, diceCount } as const;
  const outcome = withTypedDice(faces, (dice) => rollHoard(request, { dice, tables }));
  if ("needs" in outcome) throw new Error(`Foundry rolled ${faces.length} of ${diceCount} dice`);

  const bust = faces.includes(1);
  const chose = tCount("Treasure.Luck.Chose", diceCount, { name, faces: faces.join(", ") });
  const story = sides ? `${chose} ${bust ? t("Treasure.Luck.Bust") : ""}` : t("Treasure.Luck.Opened", { name });
  const found = { id: cache.id, title: cache.title, hoard: outcome.result };
  // The tally is a hoard of its own beside the dice's, and waits for the next cache when this one holds no money.
  const tally = bust || !sides || ledger.read().tally === 0 ? [] : await rollTally(cache, true);
  return record(cache, [found, ...tally], story, tally.length > 0);
}

async function rollTally({ id, title, rank }: Cache, besideLuck = false): Promise<Opened["stashes"]> {
  const points = Math.round(ledger.read().tally);
  if (points === 0 && !besideLuck) throw new UserError(t("Treasure.Luck.NoTally"));
  const request = { ...houseRules("tally"), ...(besideLuck && { deviceChance: 0 }), rank, points };
  const hoard = rollHoard({ ...request, method: "tally" }, { tables: await loadTables() });
  return [besideLuck ? { id: `${id}-tally`, title: t("Treasure.Luck.Tally", { title }), hoard } : { id, title, hoard }];
}

async function record({ id }: Cache, found: Opened["stashes"], story?: string, paysTally = true): Promise<Opened> {
  const stashes = found.map((stash) => ({
    ...stash,
    hoard: beforeWriting(stash.hoard, { to: "cache", name: stash.title }),
  }));
  const opened = { id, story, stashes };
  await amendLedger({ caches: [...ledger.read().caches, opened], ...(paysTally && { tally: 0 }) });
  return opened;
}

async function tellGM({ stashes }: Opened): Promise<void> {
  for (const stash of stashes) {
    const key = `found ${stash.id}`;
    if (!holdsNothing(stash.hoard) && !isPosted(key)) await whisperHoard(stash, derivedId(key));
  }
}
