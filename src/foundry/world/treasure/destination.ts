import * as v from "valibot";

export const destinationSchema = v.object({
  to: v.picklist(["journal", "table", "chat"]),
  /** With `journal`: the id of an existing entry, which gains a page. */
  entry: v.optional(v.string()),
  /** With `chat`: show the card to the players. */
  players: v.optional(v.boolean()),
});

export type Destination = v.InferOutput<typeof destinationSchema>;
