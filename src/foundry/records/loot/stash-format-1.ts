// Format 1 kept what was left rather than what was found, and all of it in one flag.
import * as v from "valibot";
import { foeSchema } from "../../../loot/fallen.js";
import { giftSchema } from "../../../loot/stash.js";
import { mergeHoards } from "../../../treasure/edit.js";
import { hoardSchema } from "../../../treasure/schema.js";

const schema = v.object({
  id: v.string(),
  title: v.string(),
  left: hoardSchema,
  handOuts: v.array(v.object({ state: v.string(), gifts: v.array(v.omit(giftSchema, ["handOut"])) })),
  encounter: v.optional(v.looseObject({ fallen: v.array(v.omit(foeSchema, ["id"])), rooms: v.array(v.unknown()) })),
});

export function fromFormat1(older: unknown): unknown {
  const { left, handOuts, encounter, ...named } = v.parse(schema, older);
  const gifts = handOuts.flatMap((handOut, at) => handOut.gifts.map((gift) => ({ ...gift, handOut: `first ${at}` })));
  const last = handOuts.at(-1);
  return {
    ...named,
    seed: left.seed,
    coinage: left.coinage,
    encounter,
    unfinished:
      last && last.state !== "given" ? { state: last.state, gifts: last.gifts.map(({ id }) => id) } : undefined,
    lists: {
      finds: [{ id: "first", hoard: mergeHoards([left, ...gifts.map(({ hoard }) => hoard)]) }],
      gifts,
      // The tally knew each foe by its UUID.
      foes: encounter?.fallen.map((foe) => ({ ...foe, id: foe.uuid })) ?? [],
      rooms: encounter?.rooms ?? [],
    },
  };
}
