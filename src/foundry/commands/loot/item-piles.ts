// Item Piles adds a new pile's items after its call resolves, drops their quantities and ignores coins that it
// does not know. So it is asked only for an empty pile, which is then filled like any other actor.
import * as v from "valibot";
import { planLoot } from "../../../systems/plan-loot.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { levelOfToken, tokenOnLevel } from "../../compat.js";
import { pileMark } from "../../records/loot/marks.js";
import { systemAsSet } from "../../world/loot/holders.js";

interface ItemPiles {
  /** Empty until the game system, or a companion module, has told Item Piles about itself. */
  ACTOR_CLASS_TYPE?: string;
  CURRENCIES?: { data?: { path?: string } }[];
  createItemPile(options: object): Promise<false | { tokenUuid?: string }>;
}

/** Milliseconds. Its calls go over a socket to a GM, and one that is lost would hold up every other command. */
const PATIENCE = 10_000;

const apiSchema = v.custom<ItemPiles>((api) => typeof Object(api).createItemPile === "function");

function itemPiles(): ItemPiles {
  if (!game.modules.get("item-piles")?.active) throw new UserError(t("Loot.Errors.NoItemPiles"));
  const api = foundry.utils.getProperty(game, "itempiles.API");
  if (!v.is(apiSchema, api)) throw new UserError(t("Loot.Errors.PilesSilent"));
  if (api.ACTOR_CLASS_TYPE === "") throw new UserError(t("Loot.Errors.PilesNotSetUp"));
  return api;
}

function inTime<Answer>(call: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new UserError(t("Loot.Errors.PilesSilent"))), PATIENCE);
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The encounter's pile, made beside this body if there is none. Players who empty a pile usually delete it. */
export async function pileFor(stashId: string, body: TokenDocument.Implementation): Promise<Actor.Implementation> {
  const { parent: scene, x, y, elevation, hidden } = body;
  const api = itemPiles();
  let pile = scene?.tokens.find((token) => pileMark.peek(token) === stashId);
  if (scene && !pile) {
    const tokenOverrides = { ...tokenOnLevel(scene, levelOfToken(body)), elevation, hidden };
    const made = await inTime(api.createItemPile({ sceneId: scene.id, position: { x, y }, tokenOverrides }));
    pile = scene.tokens.find(({ uuid }) => made && uuid === made.tokenUuid);
    // Flags among the overrides would be replaced by the system's defaults. A linked pile is of no use.
    if (pile) await (pile.actorLink ? pile.delete() : pileMark.write(pile, stashId));
  }
  // A linked pile's actor is the template of every pile in the world.
  if (!pile?.actor || pile.actorLink) throw new UserError(t("Loot.Errors.NoPile"));
  return pile.actor;
}

/** Coins bound for a part of the purse that Item Piles does not show become goods of the same value. */
export function withLootableCoins(hoard: Hoard, pile: Actor.Implementation): Hoard {
  const shown = itemPiles().CURRENCIES?.map(({ data }) => data?.path) ?? [];
  const lots = hoard.lots.map((lot) => ({
    ...lot,
    items: lot.items.map((item) => {
      const { add } = planLoot(systemAsSet(), pile, [item], hoard.coinage);
      return add.every(({ itemId, path }) => itemId || shown.includes(path)) ? item : { ...item, coin: undefined };
    }),
  }));
  return { ...hoard, lots };
}
