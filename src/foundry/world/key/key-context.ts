// What the views of a key work from, whether it is a preview or is being written.
import { hashText } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { roomLabel } from "../../../rooms/room-number.js";
import type { LevelRules } from "../../../stocking/plan.js";
import type { Story } from "../../../story/plan.js";
import type { Check } from "../../../systems/figures/figures.js";
import { link, liveText } from "../../common/html.js";
import type { PlannedRoom } from "../../records/key/room.js";
import type { Actors } from "./actors.js";
import { labelOf } from "./room-names.js";

export type ShownRoom = PlannedRoom & { pageId?: string; restock?: string };

export interface KeyContext {
  rules: LevelRules;
  rooms: ShownRoom[];
  areas: Area[];
  story?: Story;
  prefixed: boolean;
  /** The scene's unit of distance. */
  units?: string;
  /** Given this, rooms and monsters are links, which only `renderStored` can show. */
  journalId?: string;
  /** For monsters' stat blocks. */
  actors?: Actors;
  /** Follows a word about another room, and says in play when that room has changed. */
  since?(room: ShownRoom): Handlebars.SafeString;
}

/** A room's label, or other words for it, as a link to its page where it has one. */
export function roomLink(room: ShownRoom, context: KeyContext, words = labelOf(room, context)) {
  const { journalId } = context;
  return journalId && room.pageId ? link(`JournalEntry.${journalId}.JournalEntryPage.${room.pageId}`, words) : words;
}

/** A link that says in play when its room has changed. */
export function watchedLink(room: ShownRoom, context: KeyContext, words?: string) {
  return joined([roomLink(room, context, words), context.since?.(room) ?? ""]);
}

export const asFirstStocked = (room: ShownRoom): ShownRoom => ({ ...room, restock: undefined });

/** Ways to name a level's rooms. Make it once for all of them. */
export function referencesIn(context: KeyContext) {
  const byId = new Map(context.rooms.map((room) => [room.id, room]));
  const byNumber = new Map(context.rooms.map((room) => [roomLabel(room.number), room]));
  const roomWith = (id?: string | null) => byId.get(id ?? "");
  const withRooms = (words: string, show: (room: ShownRoom) => string | Handlebars.SafeString) => {
    const pieces = words.split(/(?<=\brooms? )(\d+[a-z]?)\b/i).map((piece, i) => {
      const room = i % 2 === 1 && byNumber.get(piece);
      return room ? show(room) : piece;
    });
    return words && joined(pieces);
  };
  return {
    roomWith,
    linkTo(id?: string | null) {
      const room = roomWith(id);
      return room && roomLink(room, context);
    },
    since(id?: string | null) {
      const room = roomWith(id);
      return room && context.since?.(room);
    },
    /** The GM's words, with each "room 12" a link. */
    linked: (words = "") => withRooms(words, (room) => roomLink(room, context)),
    /** Likewise, for words that no restock rewrites. */
    linkedAsFirstTold: (words: string) => withRooms(words, (room) => watchedLink(asFirstStocked(room), context)),
  };
}

export type References = ReturnType<typeof referencesIn>;

/** Text and links as one piece of HTML. */
export function joined(pieces: (string | Handlebars.SafeString)[], separator = ""): Handlebars.SafeString {
  const html = (piece: (typeof pieces)[number]) =>
    typeof piece === "string" ? Handlebars.escapeExpression(piece) : piece.toString();
  return new Handlebars.SafeString(pieces.map(html).join(separator));
}

/** With the game system's own inline roll, where a page can show one. Its plain words go with it, for paper. */
export function checkView({ words, inline }: Check, { journalId }: KeyContext) {
  if (!inline || !journalId) return words;
  const attributes = `data-words="${Handlebars.escapeExpression(words)}" data-roll-hash="${hashText(inline)}"`;
  return new Handlebars.SafeString(`<span ${attributes}>${liveText(inline)}</span>`);
}
