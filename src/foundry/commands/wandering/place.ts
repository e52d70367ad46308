import * as v from "valibot";
import { Random } from "../../../dice/random.js";
import { holdsNothing } from "../../../treasure/describe.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { pocketsRolled } from "../../records/wandering/wanderers.js";
import { loadActors, squaresOf } from "../../world/key/actors.js";
import { occupiedFloor, spotsFor } from "../../world/key/floor.js";
import { areasOf } from "../../world/key/keys.js";
import { stashFor } from "../../world/loot/ledger.js";
import { unplacedOn } from "../../world/wandering/encounter.js";
import { defineCommand } from "../command.js";
import { createTokens } from "../key/tokens.js";
import { saveStash } from "../loot/ledger.js";

/** Puts as many of a card's wanderers as are not yet on the map into one area. */
export const placeWanderers = defineCommand({
  from: "gm",
  input: v.object({ cardId: v.string(), areaId: v.string() }),
  async run({ cardId, areaId }) {
    const { key, scene, encounter, unplaced } = unplacedOn(cardId);
    const area = areasOf(key).find(({ id }) => id === areaId);
    if (!area) throw new UserError(t("Key.ChangedMeanwhile"));
    const actors = await loadActors(unplaced);
    const wanted = unplaced.flatMap((token) => {
      const actor = actors.get(token.uuid);
      return actor ? { ...token, size: squaresOf(actor) } : [];
    });
    const spots = spotsFor(area, wanted, occupiedFloor(scene, key.levelId), new Random(cardId));
    const { title, pockets } = encounter;
    // Their tokens will give nothing, so what they carry must outlast the chat log.
    if (pockets && !holdsNothing(pockets)) {
      await saveStash(stashFor({ id: cardId, offer: { id: cardId, title, hoard: pockets } }));
    }
    const flags = pockets && pocketsRolled.flags(true);
    const planned = wanted.flatMap((token, i) => (spots[i] ? { ...token, ...spots[i], flags } : []));
    await createTokens(key, scene, planned);

    const { length } = encounter.tokens;
    const left = unplaced.filter(({ id }) => !scene.tokens.has(id));
    const placed = t("Wandering.Placed", { placed: length - left.length, wanted: length });
    const cause = t(left.some(({ uuid }) => actors.has(uuid)) ? "Wandering.NoFloor" : "Wandering.NoActor");
    return left.length > 0 ? { news: [], warnings: [`${placed} ${cause}`] } : { news: [placed] };
  },
});
