import { type Area, type Neighbour, WAYS } from "./area.js";
import { areasById } from "./areas-by-id.js";

/**
 * The rooms that one reaches from an area without crossing another room, in the key's order.
 * Each comes with the hardest door on the easiest way there, and once more if the area has a secret way to it as well.
 */
export function exitsOf(area: Area, areas: readonly Area[]): Neighbour[] {
  const byId = areasById(areas);
  const seen = new Set([area]);
  const passed = [area];
  const exits: (Neighbour & { number: number })[] = [];
  for (const [hardest, via] of WAYS.entries()) {
    for (const { neighbours } of passed) {
      for (const neighbour of neighbours) {
        const next = byId.get(neighbour.id);
        if (!next || next.dropped || seen.has(next) || WAYS.indexOf(neighbour.via) > hardest) continue;
        seen.add(next);
        if (next.kind === "corridor") passed.push(next);
        else exits.push({ id: next.id, via, number: next.number ?? 0 });
      }
    }
  }
  for (const hidden of area.neighbours.flatMap(({ id, via }) => (via === "secret" && byId.get(id)) || [])) {
    for (const next of hidden.kind === "room" ? [hidden] : hidden.neighbours.flatMap(({ id }) => byId.get(id) ?? [])) {
      const ways = exits.filter(({ id }) => id === next.id);
      const isPassage = hidden.kind === "room" || hidden.neighbours.length === 2;
      if (isPassage && ways.length === 1 && ways[0]?.via !== "secret") {
        exits.push({ id: next.id, via: "secret", number: next.number ?? 0 });
      }
    }
  }
  return exits.sort((a, b) => a.number - b.number).map(({ id, via }) => ({ id, via }));
}
