import { CELLS_PER_STEP, type Sheet } from "./sheet.js";
import { inBatches, type Steps } from "./steps.js";

/** Farther than any sheet is long, yet its square fits a layer. */
const FAR = 2 ** 15;

/** Replaces each cell of a layer by its squared distance, in cells, to the nearest marked one. */
export function* toClearance(layer: Int32Array, sheet: Sheet): Steps<Int32Array> {
  const { columns, length } = sheet;
  yield* sheet.inBands((first, end) => countDown(layer, columns, first, end));
  yield* sheet.inBands((first, end) => countUp(layer, columns, length - end, length - first));
  const envelope = new Envelope(columns);
  yield* sheet.inBands((first, end) => {
    for (let row = first; row < end; row += columns) clearRow(layer, row, columns, envelope);
  });
  return layer;
}

function countDown(layer: Int32Array, columns: number, first: number, end: number): void {
  for (let cell = first; cell < end; cell++) {
    layer[cell] = layer[cell] ? 0 : cell < columns ? FAR : Math.min(FAR, (layer[cell - columns] ?? 0) + 1);
  }
}

function countUp(layer: Int32Array, columns: number, first: number, end: number): void {
  for (let cell = Math.min(end, layer.length - columns) - 1; cell >= first; cell--) {
    layer[cell] = Math.min(layer[cell] ?? 0, (layer[cell + columns] ?? 0) + 1);
  }
}

function clearRow(layer: Int32Array, row: number, columns: number, envelope: Envelope): void {
  const { apexes, heights, starts } = envelope;
  let top = -1;
  for (let at = 0; at < columns; at++) {
    const away = layer[row + at] ?? 0;
    if (away < FAR || !at) top = envelope.add(top, at, away * away);
  }
  for (let end = columns; top >= 0; top--) {
    const apex = apexes[top] ?? 0;
    const height = heights[top] ?? 0;
    for (const start = starts[top] ?? 0; end > start;) layer[row + --end] = height + (end - apex) * (end - apex);
  }
}

/**
 * For each cell, the centre of the wall-free disc that it lies deepest in. Cells change discs along straight lines
 * from wall to wall, so areas made of whole discs' cells end squarely at the mouths of their passages.
 */
export function* discCentres(clearance: Int32Array, ridges: readonly number[], sheet: Sheet): Steps<Int32Array> {
  const { columns, length } = sheet;
  const centres = sheet.layer();
  const envelope = new Envelope(Math.max(columns, length / columns));
  let next = 0;
  yield* sheet.inBands((first, end) => {
    for (let row = first; row < end; row += columns) {
      let top = -1;
      for (let cell; next < ridges.length && (cell = ridges[next] ?? 0) < row + columns; next++) {
        top = envelope.add(top, cell - row, -(clearance[cell] ?? 0));
      }
      discsOfRow(centres, row, columns, envelope, top);
    }
  });
  yield* inBatches(columns, Math.ceil((CELLS_PER_STEP * columns) / length), (first, end) => {
    for (let column = first; column < end; column++) discsOfColumn(centres, clearance, column, columns, envelope);
  });
  return centres;
}

/** Gives each cell the column of the best disc centred in its own row, and leaves 0 where none of those covers it. */
function discsOfRow(
  centres: Int32Array,
  row: number,
  columns: number,
  { apexes, heights, starts }: Envelope,
  last: number,
) {
  for (let top = last, end = columns; top >= 0; top--) {
    const apex = apexes[top] ?? 0;
    const start = starts[top] ?? 0;
    const radius = Math.ceil(Math.sqrt(-(heights[top] ?? 0)));
    for (let at = Math.max(start, apex - radius), stop = Math.min(end, apex + radius + 1); at < stop; at++)
      centres[row + at] = apex;
    end = Math.min(end, start);
  }
}

function discsOfColumn(
  centres: Int32Array,
  clearance: Int32Array,
  column: number,
  columns: number,
  envelope: Envelope,
) {
  const { starts, sources } = envelope;
  const rows = centres.length / columns;
  let top = -1;
  for (let at = 0, row = 0; at < rows; at++, row += columns) {
    const apex = centres[row + column] ?? 0;
    if (!apex) continue;
    top = envelope.add(top, at, (apex - column) * (apex - column) - (clearance[row + apex] ?? 0));
    sources[top] = row + apex;
  }
  for (let end = rows; end > 0; top--) {
    const source = top < 0 ? 0 : (sources[top] ?? 0);
    for (const start = top < 0 ? 0 : (starts[top] ?? 0); end > start;) centres[--end * columns + column] = source;
  }
}

/** Felzenszwalb and Huttenlocher's lower envelope of parabolas along a line of cells, as a stack. */
class Envelope {
  readonly apexes: Int32Array;
  readonly heights: Int32Array;
  /** The first cell at which each parabola is the lowest. */
  readonly starts: Int32Array;
  readonly sources: Int32Array;

  constructor(count: number) {
    this.apexes = new Int32Array(count);
    this.heights = new Int32Array(count);
    this.starts = new Int32Array(count);
    this.sources = new Int32Array(count);
  }

  /** Adds a parabola beyond those up to `last`, drops the ones that it hides, and returns its place. */
  add(last: number, at: number, height: number): number {
    const { apexes, heights, starts } = this;
    let top = last;
    let start = 0;
    for (; top >= 0; top--) {
      const apex = apexes[top] ?? 0;
      // They cross at `rise / run`. Dividing is slow, so it waits for the one that stays.
      const rise = height - (heights[top] ?? 0) + (at + apex) * (at - apex);
      const run = 2 * (at - apex);
      if (rise <= (starts[top] ?? 0) * run) continue;
      start = Math.ceil(rise / run);
      break;
    }
    apexes[++top] = at;
    heights[top] = height;
    starts[top] = start;
    return top;
  }
}
