import { along, beside, inBox, lengthOf } from "./geometry.js";
import type { Barrier, Layout } from "./layout.js";
import { PACES } from "./measures.js";
import type { Sheet } from "./sheet.js";
import { eachInSteps, type Steps } from "./steps.js";

/** What lies between two zones. Lengths are in paces. */
interface Border {
  wall: number;
  open: number;
  /** The widest gap in it. */
  gap: number;
  /** The cell in the middle of that gap. */
  gapAt: number;
  /** The parts of the wall that can be seen through, that are terrain, and that only frame the map. */
  window: number;
  terrain: number;
  frame: number;
  doors: number;
  /** The doors that are not secret. */
  plainDoors: number;
}

/** A piece of the sheet on its way to being an area. Lengths are in paces. */
export class Zone {
  floor = 0;
  /** Across the largest disc that fits. */
  width = 0;
  /** One of the GM's pins stands in it. */
  pinned = false;
  use: "room" | "corridor" | "rock" | "outdoors" | undefined;
  readonly borders = new Map<Zone, Border>();
  readonly pieces: number[];

  constructor(piece: number) {
    this.pieces = [piece];
  }

  borderWith(other: Zone): Border {
    let border = this.borders.get(other);
    if (!border) {
      border = { wall: 0, open: 0, gap: 0, gapAt: 0, window: 0, terrain: 0, frame: 0, doors: 0, plainDoors: 0 };
      this.borders.set(other, border);
      other.borders.set(this, border);
    }
    return border;
  }

  total(measure: keyof Border, counts: (other: Zone) => boolean = () => true): number {
    let sum = 0;
    this.borders.forEach((border, other) => {
      if (counts(other)) sum += border[measure];
    });
    return sum;
  }

  /** The zones that a person can walk into without opening a door. */
  openings(): Zone[] {
    const open: Zone[] = [];
    this.borders.forEach(({ gap }, other) => gap >= PACES.squeeze && open.push(other));
    return open;
  }

  /** The zones that it has an opening or a door to. */
  ways(): Zone[] {
    return [...this.borders].filter(([, { gap, doors }]) => doors || gap >= PACES.squeeze).map(([other]) => other);
  }

  /** It has one opening and no door. */
  isBlind(): boolean {
    return this.openings().length === 1 && !this.total("doors");
  }

  absorb(other: Zone): void {
    this.floor += other.floor;
    this.pinned ||= other.pinned;
    this.width = Math.max(this.width, other.width);
    for (const piece of other.pieces.splice(0)) this.pieces.push(piece);
    for (const [third, { wall, open, gap, gapAt, window, terrain, frame, doors, plainDoors }] of other.borders) {
      third.borders.delete(other);
      if (third === this) continue;
      const border = this.borderWith(third);
      border.wall += wall;
      border.open += open;
      border.frame += frame;
      border.window += window;
      border.terrain += terrain;
      border.doors += doors;
      border.plainDoors += plainDoors;
      if (gap <= border.gap) continue;
      border.gap = gap;
      border.gapAt = gapAt;
    }
    other.borders.clear();
    other.use = undefined;
    other.width = 0;
  }
}

export const isFloor = ({ use }: Zone) => use === "room" || use === "corridor";

/** A zone for each piece, with its size and its borders. The first is the open ground around the map. */
export function* surveyZones(
  pieces: Int32Array,
  clearance: Int32Array,
  sheet: Sheet,
  layout: Layout,
  frame: Set<Barrier>,
): Steps<Zone[]> {
  const step = sheet.cell / layout.pace;
  const zones: Zone[] = [];
  const zoneAt = (cell: number) => {
    const piece = pieces[cell] ?? 1;
    return (zones[piece - 1] ??= new Zone(piece));
  };
  // The middle of a gap mostly falls between two cells, so theirs is a little short of its width.
  const widthOf = (clear: number) => clear && step * (2 * Math.sqrt(clear) + 0.42);

  // The same two pieces meet for many cells on end.
  let [own, other] = [0, 0];
  let border: Border | undefined;
  function meet(cell: number, next: number) {
    if (!border || pieces[cell] !== own || pieces[next] !== other) {
      own = pieces[cell] ?? 0;
      other = pieces[next] ?? 0;
      border = zoneAt(cell).borderWith(zoneAt(next));
    }
    const gap = widthOf(Math.min(clearance[cell] ?? 0, clearance[next] ?? 0));
    if (gap) border.open += step;
    else border.wall += step;
    if (gap <= border.gap) return;
    border.gap = gap;
    border.gapAt = cell;
  }

  yield* sheet.inBands((first, end) => {
    for (let cell = first; cell < end;) {
      if (cell && pieces[cell - 1] !== pieces[cell]) meet(cell, cell - 1);
      cell = measureRun(zoneAt(cell), pieces, clearance, cell, end, sheet.columns, meet);
    }
  });

  for (const zone of zones) {
    zone.floor *= step * step;
    zone.width = widthOf(zone.width);
  }

  yield* eachInSteps(layout.barriers, (wall) => {
    if (!wall.via && !wall.terrain && !wall.window && !frame.has(wall)) return;
    const length = lengthOf(wall) / layout.pace;
    const spots = wall.via ? 1 : Math.ceil(length / 2);
    for (let i = 0; i < spots; i++) {
      const sides = [2, -2].map((cells) => beside(wall, along(wall, (i + 0.5) / spots), cells * sheet.cell));
      const [front, back] = sides.map((side) => inBox(sheet.box, side) && zoneAt(sheet.indexOf(side)));
      if (!front || !back || front === back) continue;
      const border = front.borderWith(back);
      if (frame.has(wall)) {
        border.frame += length / spots;
        border.gapAt ||= sheet.indexOf(along(wall, (i + 0.5) / spots));
      } else if (wall.via) border.doors++;
      else border[wall.terrain ? "terrain" : "window"] += length / spots;
      if (wall.via && wall.via !== "secret") border.plainDoors++;
    }
  });
  return zones;
}

/** Adds a run of one piece's cells to its zone, and returns the cell after it. */
function measureRun(
  zone: Zone,
  pieces: Int32Array,
  clearance: Int32Array,
  first: number,
  end: number,
  columns: number,
  meet: (cell: number, above: number) => void,
): number {
  const piece = pieces[first];
  let widest = 0;
  let cell = first;
  for (; cell < end && pieces[cell] === piece; cell++) {
    widest = Math.max(widest, clearance[cell] ?? 0);
    if (cell >= columns && pieces[cell - columns] !== piece) meet(cell, cell - columns);
  }
  zone.floor += cell - first;
  zone.width = Math.max(zone.width, widest);
  return cell;
}
