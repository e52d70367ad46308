// A stash is one page of the ledger: a small head, and a flag for each foe, find, gift and cleared room.
import * as v from "valibot";
import type { Envelope } from "../../../envelope.js";
import { foeSchema } from "../../../loot/fallen.js";
import {
  clearedRoomSchema,
  findSchema,
  giftSchema,
  headSchema,
  showingSchema,
  type Stash,
} from "../../../loot/stash.js";
import { MODULE_ID } from "../../common/identity.js";
import { type Flagged, flagRecord } from "../record.js";
import { entryList } from "./entries.js";
import { pack, packedHoardSchema, unpack } from "./packed-hoard.js";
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

/** The part of the head that changes several times for each foe and each gift. It overrides the head's own. */
const progress = flagRecord({
  key: "progress",
  version: 2,
  schema: v.object({ rolled: v.number(), settled: v.number(), unfinished: headSchema.entries.unfinished }),
});

const finds = entryList("find", v.object({ ...findSchema.entries, hoard: packedHoardSchema }));
const gifts = entryList("gift", v.object({ ...giftSchema.entries, hoard: packedHoardSchema }));
const foes = entryList("foe", foeSchema);
const rooms = entryList("room", clearedRoomSchema);
const showing = flagRecord({ key: "showing", version: 2, schema: showingSchema });

/** Cheap at any size. */
function readHead(page: Flagged) {
  const [stored, moved] = [head.read(page), progress.read(page)];
  if (!stored || !moved) return stored;
  const { rolled, settled, unfinished } = moved;
  return { ...stored, unfinished, encounter: stored.encounter && { ...stored.encounter, rolled, settled } };
}

export const stashRecord = {
  readHead,

  readFoes: (page: Flagged) => head.read(page)?.lists?.foes ?? foes.read(page),

  read(page: Flagged): Stash | undefined {
    const stored = readHead(page);
    if (!stored) return undefined;
    const { lists, ...rest } = stored;
    if (lists) return { ...rest, ...lists };
    return {
      ...rest,
      finds: finds.read(page).map((find) => ({ ...find, hoard: unpack(find.hoard, rest.seed) })),
      gifts: gifts.read(page).map((gift) => ({ ...gift, hoard: unpack(gift.hoard, rest.seed) })),
      foes: foes.read(page),
      rooms: rooms.read(page),
      showing: showing.read(page),
    };
  },

  /** Only the flags that differ, or undefined if none does. For a new page, pass `{}`. */
  changes(page: Flagged, stash: Stash): { [MODULE_ID]: Record<string, Envelope> } | undefined {
    const { unfinished, ...steady } = v.parse(headSchema, stash);
    const { rolled = 0, settled = 0 } = steady.encounter ?? {};
    const encounter = steady.encounter && { ...steady.encounter, rolled: 0, settled: 0 };
    const changes = [
      ...changeTo(head, page, { ...steady, encounter }),
      ...changeTo(progress, page, { rolled, settled, unfinished }),
      ...(stash.showing ? changeTo(showing, page, stash.showing) : []),
      ...finds.changes(
        page,
        stash.finds.map((find) => ({ ...find, hoard: pack(find.hoard) })),
      ),
      ...gifts.changes(
        page,
        stash.gifts.map((gift) => ({ ...gift, hoard: pack(gift.hoard) })),
      ),
      ...foes.changes(page, stash.foes),
      ...rooms.changes(page, stash.rooms),
    ];
    return changes.length > 0 ? { [MODULE_ID]: Object.assign({}, ...changes) } : undefined;
  },
};

function changeTo<Value>(
  record: { read(page: Flagged): Value | undefined; flags(value: Value): { [MODULE_ID]: object } },
  page: Flagged,
  value: NoInfer<Value>,
): object[] {
  return JSON.stringify(record.read(page)) === JSON.stringify(value) ? [] : [record.flags(value)[MODULE_ID]];
}
