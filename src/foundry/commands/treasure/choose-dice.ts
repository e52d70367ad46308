import * as v from "valibot";
import { withTypedDice } from "../../../dice/typed.js";
import { LIMITS, wholeNumber } from "../../../input.js";
import { LUCK_DICE } from "../../../treasure/methods/luck.js";
import { rollHoard } from "../../../treasure/roll-hoard.js";
import { derivedId, written } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { type Cache, cacheOffer } from "../../records/treasure/cache-offer.js";
import type { NamedHoard } from "../../records/treasure/saved-hoard.js";
import { foundIn, readTally, tallyHoardId } from "../../world/treasure/caches.js";
import { loadChance } from "../../world/treasure/chance.js";
import { houseRules } from "../../world/treasure/house-rules.js";
import { offerContent } from "../../world/treasure/luck-odds.js";
import { defineCommand } from "../command.js";
import { fileHoards } from "./file-found.js";
import { showPlayers } from "./hoard-documents.js";
import { recordFound, rollTally, tellGM } from "./open-cache.js";

/** All that a player sends is which card and how many dice. The card stays open until every write has been made. */
export const chooseDice = defineCommand({
  from: "anyone",
  input: v.object({ card: v.string(), diceCount: wholeNumber(1, LIMITS.luckDice) }),
  async run({ card, diceCount }, sender): Promise<void> {
    const message = game.messages.get(card);
    const cache = message?.author?.isGM ? cacheOffer.read(message) : undefined;
    if (!message || !cache || cache.closed) throw new UserError(t("Treasure.Luck.Closed"));

    await fileHoards();
    const earlier = foundIn(cache.id);
    const { found, rolls } =
      earlier.length > 0 ? { found: earlier, rolls: [] } : await pushLuck(cache, diceCount, sender);
    const _id = derivedId(`result ${cache.id}`);
    if (found[0] && !game.messages.has(_id)) await showPlayers(found[0], { _id, rolls });
    await tellGM(found);
    const content = await offerContent(cache.title, cache.rank, true);
    written(await message.update({ content, flags: cacheOffer.flags({ ...cache, closed: true }) }));
  },
});

async function pushLuck(cache: Cache, diceCount: number, { name }: User.Stored) {
  const rules = houseRules("luck");
  const { id, title, rank, deviceChance = rules.deviceChance } = cache;
  const sides = LUCK_DICE[rank];
  const rolls = sides ? [await new Roll(`${diceCount}d${sides}`).evaluate({ allowInteractive: false })] : [];
  const faces = rolls[0]?.dice[0]?.results.map(({ result }) => result) ?? [];
  const chance = await loadChance();
  const request = { ...rules, method: "luck", rank, deviceChance, diceCount } as const;
  const outcome = withTypedDice(faces, (dice) => rollHoard(request, { ...chance, dice }));
  if ("needs" in outcome) throw new Error(`Foundry rolled ${faces.length} of ${diceCount} dice`);

  const bust = faces.includes(1);
  const chose = tCount("Treasure.Luck.Chose", diceCount, { name, faces: faces.join(", ") });
  const story = sides ? `${chose} ${bust ? t("Treasure.Luck.Bust") : ""}` : t("Treasure.Luck.Opened", { name });
  const rolled: NamedHoard[] = [{ id, title, story, hoard: outcome.result }];
  // The tally waits for the next cache when this one holds no money.
  const points = bust || !sides ? 0 : readTally();
  const beside = { id: tallyHoardId(id), title: t("Treasure.Luck.Tally", { title }), rank, deviceChance: 0 };
  if (points > 0) rolled.push(await rollTally(beside, points));
  return { found: await recordFound(rolled, points), rolls };
}
