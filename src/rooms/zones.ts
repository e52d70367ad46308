import { along, beside } from "./geometry.js";
import type { Layout } from "./layout.js";
import { PACES } from "./measures.js";
import type { Sheet } from "./sheet.js";

/** What lies between two zones. Lengths are in paces. */
export interface Border {
  wall: number;
  open: number;
  /** The widest gap in it. */
  gap: number;
  /** The cell in the middle of that gap. */
  gapAt: number;
  doors: number;
  /** The doors that are not secret. */
  plainDoors: number;
}

/** A piece of the sheet on its way to being an area. Lengths are in paces. */
export class Zone {
  floor = 0;
  /** Across the largest disc that fits. */
  width = 0;
  use: "room" | "corridor" | "rock" | "outdoors" | undefined;
  readonly borders = new Map<Zone, Border>();
  readonly pieces: number[];

  constructor(piece: number) {
    this.pieces = [piece];
  }

  borderWith(other: Zone): Border {
    let border = this.borders.get(other);
    if (!border) {
      border = { wall: 0, open: 0, gap: 0, gapAt: 0, doors: 0, plainDoors: 0 };
      this.borders.set(other, border);
      other.borders.set(this, border);
    }
    return border;
  }

  total(measure: keyof Border, counts: (other: Zone) => boolean = () => true): number {
    let sum = 0;
    for (const [other, border] of this.borders) if (counts(other)) sum += border[measure];
    return sum;
  }

  /** The zones that a person can walk into without opening a door. */
  openings(): Zone[] {
    return [...this.borders].filter(([, { gap }]) => gap >= PACES.squeeze).map(([other]) => other);
  }

  /** It has one opening and no door. */
  isBlind(): boolean {
    return this.openings().length === 1 && !this.total("doors");
  }

  absorb(other: Zone): void {
    this.floor += other.floor;
    this.width = Math.max(this.width, other.width);
    for (const piece of other.pieces.splice(0)) this.pieces.push(piece);
    for (const [third, { wall, open, gap, gapAt, doors, plainDoors }] of other.borders) {
      third.borders.delete(other);
      if (third === this) continue;
      const border = this.borderWith(third);
      border.wall += wall;
      border.open += open;
      border.doors += doors;
      border.plainDoors += plainDoors;
      if (gap > border.gap) Object.assign(border, { gap, gapAt });
    }
    other.borders.clear();
    other.use = undefined;
    other.width = 0;
  }
}

/** A zone for each piece, with its size and its borders. The first is the open ground around the map. */
export function surveyZones(pieces: Int32Array, clearance: Int32Array, sheet: Sheet, layout: Layout): Zone[] {
  const step = sheet.cell / layout.pace;
  const zones: Zone[] = [];
  const zoneAt = (cell: number) => {
    const piece = pieces[cell] ?? 1;
    return (zones[piece - 1] ??= new Zone(piece));
  };
  const widthAt = (cell: number) => 2 * step * Math.sqrt(clearance[cell] ?? 0);

  function meet(cell: number, next: number) {
    const border = zoneAt(cell).borderWith(zoneAt(next));
    const gap = Math.min(widthAt(cell), widthAt(next));
    border[gap ? "open" : "wall"] += step;
    if (gap <= border.gap) return;
    border.gap = gap;
    border.gapAt = cell;
  }

  let zone = zoneAt(0);
  for (let cell = 0; cell < sheet.length; cell++) {
    if (cell && pieces[cell - 1] !== pieces[cell]) {
      zone = zoneAt(cell);
      meet(cell, cell - 1);
    }
    zone.floor++;
    zone.width = Math.max(zone.width, clearance[cell] ?? 0);
    if (cell >= sheet.columns && pieces[cell - sheet.columns] !== pieces[cell]) meet(cell, cell - sheet.columns);
  }

  for (const zone of zones) {
    zone.floor *= step * step;
    zone.width = 2 * step * Math.sqrt(zone.width);
  }

  for (const door of layout.barriers.filter(({ via }) => via)) {
    const [front, back] = [2, -2].map((cells) =>
      zoneAt(sheet.indexOf(beside(door, along(door, 0.5), cells * sheet.cell))),
    );
    if (!front || !back || front === back) continue;
    front.borderWith(back).doors++;
    if (door.via !== "secret") front.borderWith(back).plainDoors++;
  }
  return zones;
}
