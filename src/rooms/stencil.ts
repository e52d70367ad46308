import type { Area, Point } from "./area.js";
import { bucketsOf } from "./buckets.js";
import { bordersOf, boxAround, lengthened, pointsOf, type Segment, type Shape } from "./geometry.js";
import type { Layout } from "./layout.js";
import { areasOn } from "./read-sheet.js";
import { Sheet } from "./sheet.js";
import { finishAtOnce } from "./steps.js";

/** A sheet around some shapes, on which they are joined or cut and then read back as areas. */
export class Stencil {
  readonly #sheet: Sheet;
  readonly #labels: Int32Array;
  readonly #guides: Segment[] = [];
  readonly #layout: Layout;

  constructor(shapes: readonly Shape[], layout: Layout) {
    const box = boxAround(
      shapes.flatMap(({ outline }) => pointsOf(outline)),
      layout.pace,
    );
    this.#sheet = new Sheet(box, layout.pace);
    this.#labels = this.#sheet.layer();
    this.#layout = layout;
  }

  /** Gives each cell inside a shape a label; 0 rubs it out. */
  paint(shape: Shape, labelAt: (point: Point) => number = () => 1): void {
    const sheet = this.#sheet;
    const borders = bordersOf(shape);
    for (const border of borders) this.#guides.push(border);
    for (let first = 0; first < sheet.length; first += sheet.columns) {
      // As with walls, a cell on a border goes to the shape on its left or above it.
      const centre = sheet.centreOf(first);
      const [x, y] = [centre.x - 0.01, centre.y - 0.01];
      const crossings = borders
        .filter(({ from, to }) => from.y > y !== to.y > y)
        .map(({ from, to }) =>
          Math.ceil((from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y) - x) / sheet.cell),
        )
        .sort((a, b) => a - b);
      for (let i = 1; i < crossings.length; i += 2) {
        const end = first + Math.min(sheet.columns, crossings[i] ?? 0);
        for (let cell = first + Math.max(0, crossings[i - 1] ?? 0); cell < end; cell++) {
          this.#labels[cell] = labelAt(sheet.centreOf(cell));
        }
      }
    }
  }

  /** Fills the cracks between painted shapes, up to a pace wide: the thickness of a wall. */
  fillCracks(): void {
    const { columns, length, cell: size } = this.#sheet;
    const labels = this.#labels;
    const widest = this.#layout.pace / size;
    const painted = labels.slice();
    for (const step of [1, columns]) {
      for (let cell = 0; cell < length; cell++) {
        if (!painted[cell] || painted[cell + step]) continue;
        let width = 1;
        while (width < widest && !painted[cell + width * step]) width++;
        const beyond = painted[cell + width * step];
        if (beyond && beyond !== painted[cell]) while (--width) labels[cell + width * step] = 1;
      }
    }
    for (let cell = 0; cell < length; cell++) labels[cell] &&= 1;
  }

  /** Parts the painted floor along a line from one of its borders to another. */
  cut(line: Segment): void {
    const sheet = this.#sheet;
    const labels = this.#labels;
    const marks = sheet.layer();
    sheet.draw(marks, lengthened(line, 1.5 * sheet.cell));
    this.#guides.push(line);
    const pieces = this.#numbered(labels.map((label, cell) => (marks[cell] ? 0 : label)));
    // As with walls, the line's own cells go to the piece on their left or above them.
    for (let cell = 0; cell < sheet.length; cell++) {
      labels[cell] &&= pieces[cell] || pieces[cell - 1] || pieces[cell - sheet.columns] || 0;
    }
  }

  /** An area for each connected piece, the largest first. */
  areas(): Area[] {
    const sheet = this.#sheet;
    const guides = bucketsOf(this.#guides, sheet.cell * 12);
    const areas = finishAtOnce(areasOn(sheet, this.#numbered(this.#labels), guides, this.#layout));
    return [...areas.values()].sort((a, b) => b.size.floor - a.size.floor);
  }

  #numbered(labels: Int32Array): Int32Array {
    const pieces = labels.map((label) => -label);
    finishAtOnce(this.#sheet.numberPieces(pieces));
    return pieces;
  }
}
