import { roomLabel } from "../../../../rooms/room-number.js";
import { suggestRooms } from "../../../../stocking/suggest-rooms.js";
import { t, tCount } from "../../../common/i18n.js";
import { roomsOf, storyOf } from "../../../world/key/keys.js";
import { scenePicture } from "../../../world/scene-picture.js";
import { hasWalls } from "../../../world/stocking/areas.js";
import type { Plan } from "../../plan/draw-plan.js";
import { legendOf } from "../../plan/legend.js";
import type { Workspace } from "../workspace.js";
import { doubtfulRooms } from "./labels.js";

/** The preview; failing that, the level as it is stocked; failing that, what the GM has marked. */
export function planOf({ draft, step }: Workspace): Plan {
  const { areas, plan, key, scene, levelId, surveyor } = draft;
  const reserved = areas.filter((area) => area.number && draft.placedIn(area).reserved);
  const rolled = plan?.rooms ?? (key && roomsOf(key));
  const isShaping = step === "rooms" || !rolled;
  const story = draft.composed ?? (!plan && key ? storyOf(key) : undefined);
  return {
    areas: areas.filter(({ dropped }) => !dropped || step === "rooms"),
    rooms: rolled ?? reserved.map(({ id }) => ({ id, contents: "reserved" })),
    walls: surveyor.mapless ? [] : surveyor.floor?.walls,
    picture: scene && !surveyor.mapless ? scenePicture(scene, levelId) : undefined,
    story: story ?? draft.ways,
    colouring: step === "story" ? "factions" : "contents",
    doubtful: new Set(isShaping ? doubtfulRooms(draft).map(({ id }) => id) : []),
  };
}

/** What stands under the plan. */
export function planView(workspace: Workspace) {
  const { draft, step, cutting } = workspace;
  const { surveyor } = draft;
  const reserved = draft.areas.filter((area) => area.number && draft.placedIn(area).reserved);
  const likely = suggestRooms(draft.areas).map(({ area, reason }) => ({ area, why: t(`Stocking.Likely.${reason}`) }));
  const others = reserved.filter((area) => !likely.some((one) => one.area === area));
  const doubts = doubtfulRooms(draft).length;
  return {
    cutting,
    noWalls: step === "setUp" && draft.scene && surveyor.mapless && !hasWalls(surveyor.floor),
    legend: (step === "key" || step === "story" || draft.key) && legendOf(planOf(workspace)),
    doubts: doubts > 0 && tCount("Stocking.Doubts", doubts),
    likely: [...likely, ...others.map((area) => ({ area, why: "" }))].map(({ area, why }) => ({
      id: area.id,
      words: [roomLabel(area.number ?? 0), why].filter(Boolean).join(": "),
      reserved: reserved.includes(area),
    })),
  };
}
