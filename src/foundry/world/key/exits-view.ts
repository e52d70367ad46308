import { Random } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import { indexOf } from "../../../rooms/exits.js";
import { type WayOut, waysOut } from "../../../rooms/ways-out.js";
import { checkFor } from "../../../stocking/checks.js";
import { t } from "../../common/i18n.js";
import { checkView, joined, type KeyContext, type References, roomLink, type ShownRoom } from "./key-context.js";
import { labelOf } from "./room-names.js";

/** A corridor may lead to half the level, so an exit names only the nearest. */
const MOST_FURTHER = 2;

const DOOR_TASKS = { locked: "unlock", secret: "findDoor" } as const;

/** A room's doors and openings, clockwise from the north. */
export function exitViews(area: Area, context: KeyContext, { roomWith, since }: References) {
  const ways = new Map(waysOut(area, context.areas).map((way) => [`${way.direction} ${way.via} ${way.into}`, way]));
  const beyond = (id: string) => (indexOf(context.areas).get(id)?.entrance ? "WayIn" : "Nowhere");
  const named = (room: ShownRoom) => roomLink(room, context, `${labelOf(room, context)} (${room.name})`);
  return [...ways.values()].map((way) => {
    const [nearest, ...further] = way.rooms.flatMap((id) => roomWith(id) ?? []);
    const sensed = nearest && sensedOutside(nearest);
    const leads = nearest ? (way.passage ? "Passage" : "Room") : way.into ? beyond(way.into) : "Outside";
    return {
      direction: t(`Key.Directions.${way.direction}`),
      way: t(`Key.Exits.${leads}`, { way: t(`Key.Ways.${way.via}`) }),
      to:
        nearest &&
        joined([named(nearest), ...further.slice(0, MOST_FURTHER).map((room) => roomLink(room, context))], ", "),
      sensed,
      since: sensed && since(nearest.id),
      check: doorCheck(way, area, context),
    };
  });
}

/** With no story, only its monsters give a room away. */
function sensedOutside({ sensed, description, monsters: [group] }: ShownRoom): string | undefined {
  if (description !== undefined || !group || group.nature === "mindless") return sensed;
  return t(`Key.Sensed.${group.nature === "folk" && group.count === 1 ? "one" : (group.nature ?? "monster")}`);
}

/** The dice go by the areas on its two sides, so that both pages agree. */
function doorCheck({ via, into }: WayOut, { id }: Area, context: KeyContext) {
  if (via !== "locked" && via !== "secret") return undefined;
  const check = checkFor(DOOR_TASKS[via], context.rules, new Random([id, into].sort().join()));
  return check && { label: t(`Key.Checks.${DOOR_TASKS[via]}`), words: checkView(check, context) };
}
