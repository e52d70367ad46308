import { least } from "./geometry.js";
import { M } from "./measures.js";
import type { Zone } from "./zones.js";

/** Gives corners, alcoves and thresholds to the zone they open on: whatever is tiny, or shallower than it is wide. */
export function absorbAlcoves(zones: Zone[]): Zone[] {
  for (const zone of zones.slice(1).sort((a, b) => a.floor - b.floor)) {
    const [host, border] =
      least(zone.borders, ([other, { open, gap }]) =>
        open && (gap >= M.squeeze || zone.width < M.squeeze) ? -open : Infinity,
      ) ?? [];
    if (!host || !border) continue;
    const shallow = zone.floor < M.stub * border.gap ** 2 && zone.floor < host.floor;
    if (shallow || zone.floor < M.smallest || zone.width < M.squeeze) host.absorb(zone);
  }
  return zones.filter(({ pieces }) => pieces.length);
}
