// Item Piles adds a new pile's items after its call resolves, drops their quantities and ignores coins that it
// does not know. So it is asked only for an empty pile, which is then filled like any other actor.
import * as v from "valibot";
import { planLoot } from "../../../systems/plan-loot.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { levelOfToken, tokenOnLevel } from "../../compat.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { flagRecord } from "../../records/record.js";
import { systemAsSet } from "../../world/loot/gifts.js";

interface ItemPiles {
  CURRENCIES: { data?: { path?: string } }[];
  createItemPile(options: object): Promise<false | { tokenUuid?: string }>;
}

const apiSchema = v.custom<ItemPiles>((api) => typeof Object(api).createItemPile === "function");
const pileFlag = flagRecord({ key: "pile", version: 1, schema: v.string() });

function itemPiles(): ItemPiles {
  const api = foundry.utils.getProperty(game, "itempiles.API");
  if (game.modules.get("item-piles")?.active && v.is(apiSchema, api)) return api;
  throw new UserError(t("Loot.Errors.NoItemPiles"));
}

/** The encounter's pile, made beside this body if there is none. Players who empty a pile usually delete it. */
export async function pileFor(stashId: string, body: TokenDocument.Implementation): Promise<Actor.Implementation> {
  const { parent: scene, x, y, elevation, hidden } = body;
  const api = itemPiles();
  let pile = scene?.tokens.find((token) => pileFlag.read(token) === stashId);
  if (scene && !pile) {
    const tokenOverrides = { ...tokenOnLevel(scene, levelOfToken(body)), elevation, hidden };
    const made = await api.createItemPile({ sceneId: scene.id, position: { x, y }, tokenOverrides });
    pile = scene.tokens.find(({ uuid }) => made && uuid === made.tokenUuid);
    // Flags among the overrides would be replaced by the system's defaults. A linked pile is of no use.
    if (pile) await (pile.actorLink ? pile.delete() : pileFlag.write(pile, stashId));
  }
  // A linked pile's actor is the template of every pile in the world.
  if (!pile?.actor || pile.actorLink) throw new UserError(t("Loot.Errors.NoPile"));
  return pile.actor;
}

/** Coins bound for a part of the purse that Item Piles does not show become goods of the same value. */
export function withLootableCoins(hoard: Hoard, pile: Actor.Implementation): Hoard {
  const shown = itemPiles().CURRENCIES.map(({ data }) => data?.path);
  const lots = hoard.lots.map((lot) => ({
    ...lot,
    items: lot.items.map((item) => {
      const { add } = planLoot(systemAsSet(), pile, [item], hoard.coinage);
      return add.every(({ itemId, path }) => itemId || shown.includes(path)) ? item : { ...item, coin: undefined };
    }),
  }));
  return { ...hoard, lots };
}
