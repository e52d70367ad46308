import * as v from "valibot";
import { actorAt } from "../../world/loot/holders.js";
import { defineCommand } from "../command.js";
import { chosenFrom, countsField, evenShares, seenFields, stashAsSeen } from "./request.js";
import { handOut } from "./transfer.js";

/** `to` is an actor's UUID. */
export const giveLoot = defineCommand({
  from: "gm",
  input: v.object({ ...seenFields, to: v.string(), counts: countsField, identified: v.optional(v.boolean()) }),
  async run({ to, counts, identified, ...seen }) {
    const { stash, left } = stashAsSeen(seen);
    await handOut(stash, [{ actor: await actorAt(to), hoard: chosenFrom(left, counts), identified }]);
  },
});

export const splitLoot = defineCommand({
  from: "gm",
  input: v.object({ ...seenFields, among: v.array(v.string()) }),
  async run({ among, ...seen }) {
    const { stash, left } = stashAsSeen(seen);
    await handOut(stash, evenShares(left, await Promise.all([...new Set(among)].map(actorAt))));
  },
});

export const discardLoot = defineCommand({
  from: "gm",
  input: v.object({ ...seenFields, counts: countsField }),
  async run({ counts, ...seen }) {
    const { stash, left } = stashAsSeen(seen);
    await handOut(stash, [{ hoard: chosenFrom(left, counts) }]);
  },
});
