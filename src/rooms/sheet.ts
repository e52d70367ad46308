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

  /** Calls back with the cells of each connected piece of equal, non-zero values. */
  eachPiece(layer: Int32Array, visit: (cells: Int32Array) => void, reach = 0): void {
    const { columns, length } = this;
    const steps = reach ? [] : [-1, 1, -columns, columns];
    for (let down = -reach; reach && down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) steps.push(down * columns + across);
    }
    const left = layer.slice();
    const queue = this.layer();
    for (let start = 0; start < length; start++) {
      const value = left[start];
      if (!value) continue;
      let count = 0;
      queue[count++] = start;
      left[start] = 0;
      for (let head = 0; head < count; head++) {
        const cell = queue[head] ?? 0;
        for (let side = 0; side < steps.length; side++) {
          const next = cell + (steps[side] ?? 0);
          if (next < 0 || next >= length || left[next] !== value) continue;
          left[next] = 0;
          queue[count++] = next;
        }
      }
      visit(queue.subarray(0, count));
    }
  }

  /** Numbers the connected pieces of a layer from 1. */
  numberPieces(layer: Int32Array): Int32Array {
    const pieces = this.layer();
    let count = 0;
    this.eachPiece(layer, (cells) => {
      count++;
      for (const cell of cells) pieces[cell] = count;
    });
    return pieces;
  }
}
