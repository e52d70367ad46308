import type { Area } from "../../../../rooms/area.js";
import { roomLabel } from "../../../../rooms/room-number.js";
import { t } from "../../../common/i18n.js";
import { sizeInWords } from "../../../world/key/room-names.js";
import type { Draft } from "../draft.js";

/** From this doubt up, the GM is asked to look at an area. */
const DOUBTFUL = 0.5;

export const useOf = ({ dropped, kind }: Area) => (dropped ? "dropped" : kind);

/** "7. Room, 30 × 20 ft" */
export function areaInWords(area: Area, { surveyor }: Draft): string {
  const size = sizeInWords(area, surveyor.floor?.grid.units);
  const words = [area.name ?? t(`Stocking.Uses.${useOf(area)}`), size].filter(Boolean).join(", ");
  return area.number ? `${roomLabel(area.number)}. ${words}` : words;
}

/** The rooms that the walls leave least sure, and that the GM has not yet named or filled. */
export function doubtfulRooms(draft: Draft): Area[] {
  const isOpen = (area: Area) => !area.name && Object.keys(draft.placedIn(area)).length === 1;
  return draft.areas.filter((area) => area.number && (area.doubt ?? 0) >= DOUBTFUL && isOpen(area));
}
