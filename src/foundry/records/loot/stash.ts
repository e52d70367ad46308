// A stash is one page of the ledger: a small head, and a flag for each foe, find, gift and cleared room.
import * as v from "valibot";
import type { Envelope } from "../../../envelope.js";
import { foeSchema } from "../../../loot/fallen.js";
import {
  clearedRoomSchema,
  type Find,
  findSchema,
  giftSchema,
  headSchema,
  showingSchema,
  type Stash,
  type StashHead,
} from "../../../loot/stash.js";
import type { DieRoll } from "../../../treasure/hoard.js";
import { MODULE_ID } from "../../common/identity.js";
import { type Flagged, flagRecord } from "../record.js";
import { entryList } from "./entries.js";
import { fromFormat1 } from "./stash-format-1.js";

const lists = v.object({
  finds: v.array(findSchema),
  gifts: v.array(giftSchema),
  foes: v.array(foeSchema),
  rooms: v.array(clearedRoomSchema),
});

const head = flagRecord({
  key: "stash",
  version: 2,
  // Format 1 held the lists too. They move to flags of their own in the write that first changes the page.
  schema: v.object({ ...headSchema.entries, lists: v.optional(lists) }),
  migrations: { 1: fromFormat1 },
});

/** Dice of one size and purpose, with their faces: a hundred of them take a tenth of the room. */
const runSchema = v.object({ sides: v.number(), purpose: v.string(), faces: v.array(v.number()) });

const finds = entryList("find", v.object({ ...findSchema.entries, dice: v.array(runSchema) }));
const gifts = entryList("gift", giftSchema);
const foes = entryList("foe", foeSchema);
const rooms = entryList("room", clearedRoomSchema);
const showing = flagRecord({ key: "showing", version: 2, schema: showingSchema });

export const stashRecord = {
  /** Cheap at any size. */
  readHead: (page: Flagged): StashHead | undefined => head.read(page),

  readFoes: (page: Flagged) => head.read(page)?.lists?.foes ?? foes.read(page),

  read(page: Flagged): Stash | undefined {
    const stored = head.read(page);
    if (!stored) return undefined;
    const { lists, ...rest } = stored;
    if (lists) return { ...rest, ...lists };
    const found = finds.read(page).map(unpacked);
    return {
      ...rest,
      finds: found,
      gifts: gifts.read(page),
      foes: foes.read(page),
      rooms: rooms.read(page),
      showing: showing.read(page),
    };
  },

  /** Only the flags that differ, or undefined if none does. For a new page, pass `{}`. */
  changes(page: Flagged, stash: Stash): { [MODULE_ID]: Record<string, Envelope> } | undefined {
    const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
    const newHead = v.parse(headSchema, stash);
    const checked = v.parse(lists, stash);
    const changes = [
      ...(differs(head.read(page), newHead) ? [head.flags(newHead)[MODULE_ID]] : []),
      ...(stash.showing && differs(showing.read(page), stash.showing) ? [showing.flags(stash.showing)[MODULE_ID]] : []),
      ...finds.changes(page, checked.finds.map(packed)),
      ...gifts.changes(page, checked.gifts),
      ...foes.changes(page, checked.foes),
      ...rooms.changes(page, checked.rooms),
    ];
    return changes.length > 0 ? { [MODULE_ID]: Object.assign({}, ...changes) } : undefined;
  },
};

type Run = v.InferOutput<typeof runSchema>;

function packed(find: Find): Find & { dice: Run[] } {
  const dice: Run[] = [];
  for (const { sides, purpose, result } of find.hoard.rolls) {
    const run = dice.at(-1);
    if (run?.sides === sides && run.purpose === purpose) run.faces.push(result);
    else dice.push({ sides, purpose, faces: [result] });
  }
  return { ...find, hoard: { ...find.hoard, rolls: [] }, dice };
}

function unpacked({ dice, ...find }: Find & { dice: Run[] }): Find {
  const rolls = dice.flatMap(({ sides, purpose, faces }) =>
    faces.map((result): DieRoll => ({ sides, result, purpose })),
  );
  return { ...find, hoard: { ...find.hoard, rolls } };
}
