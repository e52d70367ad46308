import type { Point } from "./area.js";
import { along, clip, type Box, type Segment } from "./geometry.js";
import { inBatches, type Steps } from "./steps.js";

export const CELLS_PER_PACE = 4;

/** Past this the cells grow instead, which bounds time and memory on any map. */
const MOST_CELLS = 2_700_000;

export const CELLS_PER_STEP = 100_000;

/** Squared paper laid over part of a scene. A layer is an array with a number for each cell, row by row. */
export class Sheet {
  readonly cell: number;
  readonly columns: number;
  readonly length: number;
  readonly box: Box;
  readonly #spare: Int32Array[] = [];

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
    return this.#spare.pop()?.fill(0) ?? new Int32Array(this.length);
  }

  /** Takes back a layer that is no longer needed. Clearing one is quicker than making one. */
  discard(layer: Int32Array): void {
    this.#spare.push(layer);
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

  /** Marks a chain of cells that nothing moving along rows and columns can slip through, and lists them in `drawn`. */
  draw(layer: Int32Array, segment: Segment, drawn?: number[]): void {
    const { left, top, right, bottom } = this.box;
    const { cell } = this;
    const shown = clip(segment, { left: left + cell, top: top + cell, right: right - cell, bottom: bottom - cell });
    if (!shown) return;
    const { from, to } = shown;
    const steps = Math.ceil((Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / cell) * 1.01);
    for (let step = 0; step <= steps; step++) {
      const index = this.indexOf(along(shown, step / steps));
      if (layer[index] !== 1) drawn?.push(index);
      layer[index] = 1;
    }
  }

  /** Works through the sheet some whole rows at a time. */
  inBands(work: (first: number, end: number) => void): Steps {
    return inBatches(this.length, Math.ceil(CELLS_PER_STEP / this.columns) * this.columns, work);
  }

  /**
   * Gives a new value to the piece that `start` is in: the equal cells that touch, or lie within `reach` cells.
   * Returns the piece as runs along its rows: the first cell of each, then the cell after its last.
   */
  flood(layer: Int32Array, start: number, fresh: number, reach = 0): number[] {
    const { columns, length } = this;
    const rows = (reach || 1) * columns;
    const value = layer[start];
    const runs = [];
    // Stretches of rows still to be searched, as first and last cells. Whole runs are far quicker than single cells.
    const stretches = [start, start];
    while (stretches.length) {
      const last = Math.min(length - 1, stretches.pop() ?? 0);
      for (let cell = Math.max(0, stretches.pop() ?? 0); cell <= last; cell++) {
        if (layer[cell] !== value) continue;
        while (cell && layer[cell - 1] === value) cell--;
        const first = cell;
        for (; cell < length && layer[cell] === value; cell++) layer[cell] = fresh;
        runs.push(first, cell);
        for (let down = -rows; down <= rows; down += columns) {
          if (down || reach) stretches.push(first - reach + down, cell - 1 + reach + down);
        }
      }
    }
    return runs;
  }

  /** Numbers the connected pieces of equal, negative cells from 1, and calls back with the runs of each. */
  numberPieces(layer: Int32Array, visit?: (runs: number[]) => void): Steps {
    let count = 0;
    return this.inBands((first, end) => {
      for (let cell = first; (cell = nextNegative(layer, cell, end)) < end;) {
        const runs = this.flood(layer, cell, ++count);
        visit?.(runs);
      }
    });
  }
}

function nextNegative(layer: Int32Array, first: number, end: number): number {
  let cell = first;
  while (cell < end && (layer[cell] ?? 0) >= 0) cell++;
  return cell;
}

export function cellsOf(runs: readonly number[]): number[] {
  const cells = [];
  for (let i = 0; i < runs.length; i += 2)
    for (let cell = runs[i] ?? 0; cell < (runs[i + 1] ?? 0); cell++) cells.push(cell);
  return cells;
}
