import { capitalised } from "../../../capitalised.js";
import type { Area } from "../../../rooms/area.js";
import { roomLabel } from "../../../rooms/room-number.js";
import type { LevelRules, StockedRoom } from "../../../stocking/plan.js";

interface Numbering {
  rules: Pick<LevelRules, "level">;
  prefixed: boolean;
}

export function labelOf({ number }: Pick<StockedRoom, "number">, { rules, prefixed }: Numbering): string {
  return prefixed ? `${rules.level}-${roomLabel(number)}` : roomLabel(number);
}

export function titleOf(room: Pick<StockedRoom, "number" | "name">, numbering: Numbering): string {
  return `${labelOf(room, numbering)}. ${capitalised(room.name)}`;
}

export function sizeInWords({ size }: Area, units = ""): string {
  const round = (side: number) => (side >= 10 ? Math.round(side) : Math.round(side * 10) / 10);
  return size.floor > 0 ? `${round(size.length)} × ${round(size.width)} ${units}`.trim() : "";
}
