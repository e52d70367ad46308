import type { Point } from "./area.js";
import { along, clip, type Box, type Segment } from "./geometry.js";

export const CELLS_PER_PACE = 6;

/** Past this the cells grow instead, which bounds time and memory on any map. */
const MOST_CELLS = 6_000_000;

/** Squared paper laid over part of a scene. A layer is an array with a number for each cell, row by row. */
export class Sheet {
  readonly cell: number;
  readonly columns: number;
  readonly length: number;
  readonly box: Box;

  constructor({ left, top, right, bottom }: Box, pace: number) {
    let cell = pace / CELLS_PER_PACE;
    while (((right - left) / cell + 5) * ((bottom - top) / cell + 5) > MOST_CELLS) cell *= 1.25;
    // Cells are centred on multiples of their size, so they stay put when a far wall moves the box.
    const edge = (at: number, outward: number) => (Math.round(at / cell) + outward * 1.5) * cell;
    this.box = { left: edge(left, -1), top: edge(top, -1), right: edge(right, 1), bottom: edge(bottom, 1) };
    this.cell = cell;
    this.columns = Math.round((this.box.right - this.box.left) / cell);
    this.length = this.columns * Math.round((this.box.bottom - this.box.top) / cell);
  }

  layer(): Int32Array {
    return new Int32Array(this.length);
  }

  indexOf({ x, y }: Point): number {
    // The nudge keeps a point on the line between two cells from falling either way with rounding.
    const step = (offset: number) => Math.floor(offset / this.cell + 1e-6);
    return step(y - this.box.top) * this.columns + step(x - this.box.left);
  }

  centreOf(index: number): Point {
    return {
      x: this.box.left + ((index % this.columns) + 0.5) * this.cell,
      y: this.box.top + (Math.floor(index / this.columns) + 0.5) * this.cell,
    };
  }

  /** Marks a chain of cells that nothing moving along rows and columns can slip through. */
  draw(layer: Int32Array, segment: Segment): void {
    const { left, top, right, bottom } = this.box;
    const { cell } = this;
    const shown = clip(segment, { left: left + cell, top: top + cell, right: right - cell, bottom: bottom - cell });
    if (!shown) return;
    const { from, to } = shown;
    const steps = Math.ceil((Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / cell) * 1.01);
    for (let step = 0; step <= steps; step++) layer[this.indexOf(along(shown, step / steps))] = 1;
  }

  /**
   * Calls back with the cells of each piece of equal, non-zero values that touch, or lie within `reach` cells.
   * It uses the layer up.
   */
  eachPiece(left: Int32Array, visit: (cells: Int32Array) => void, reach = 0): void {
    const { columns, length } = this;
    const rows = (reach || 1) * columns;
    const cells = this.layer();
    for (let start = 0; start < length; start++) {
      const value = left[start];
      if (!value) continue;
      let count = 0;
      // Stretches of rows still to be searched, as first and last cells. Whole runs are far quicker than single cells.
      const stretches = [start, start];
      while (stretches.length) {
        const last = Math.min(length - 1, stretches.pop() ?? 0);
        for (let cell = Math.max(0, stretches.pop() ?? 0); cell <= last; cell++) {
          if (left[cell] !== value) continue;
          while (cell && left[cell - 1] === value) cell--;
          const first = cell;
          for (; cell < length && left[cell] === value; cell++) left[(cells[count++] = cell)] = 0;
          for (let down = -rows; down <= rows; down += columns) {
            if (down || reach) stretches.push(first - reach + down, cell - 1 + reach + down);
          }
        }
      }
      visit(cells.subarray(0, count));
    }
  }

  /** Numbers the connected pieces of a layer from 1, and uses it up. */
  numberPieces(layer: Int32Array): Int32Array {
    const pieces = this.layer();
    let count = 0;
    this.eachPiece(layer, (cells) => {
      count++;
      for (let i = 0; i < cells.length; i++) pieces[cells[i] ?? 0] = count;
    });
    return pieces;
  }
}
