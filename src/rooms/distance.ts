import type { Sheet } from "./sheet.js";

/** Farther than any sheet is long, yet its square fits a layer. */
const FAR = 2 ** 15;

/** Replaces each cell of a layer by its squared distance, in cells, to the nearest marked one. */
export function toClearance(layer: Int32Array, { columns, length }: Sheet): Int32Array {
  for (let cell = 0; cell < length; cell++) {
    layer[cell] = layer[cell] ? 0 : cell < columns ? FAR : Math.min(FAR, (layer[cell - columns] ?? 0) + 1);
  }
  for (let cell = length - columns - 1; cell >= 0; cell--) {
    layer[cell] = Math.min(layer[cell] ?? 0, (layer[cell + columns] ?? 0) + 1);
  }
  for (let cell = 0; cell < length; cell++) layer[cell] = Math.imul(layer[cell] ?? 0, layer[cell] ?? 0);
  spread(layer, columns, 1);
  return layer;
}

/**
 * For each cell, the centre of the wall-free disc that it lies deepest in. Cells change discs along straight lines
 * from wall to wall, so areas made of whole discs' cells end squarely at the mouths of their passages.
 */
export function discCentres(clearance: Int32Array, sheet: Sheet): Int32Array {
  const { columns, length } = sheet;
  const costs = sheet.layer();
  const centres = sheet.layer();
  for (let cell = 0; cell < length; cell++) {
    costs[cell] = 0 - (clearance[cell] ?? 0);
    centres[cell] = cell;
  }
  spread(costs, columns, 1, centres);
  spread(costs, length / columns, columns, centres);
  return centres;
}

/**
 * Along each line of `count` cells `stride` apart, lowers each cost to the least of any cell's cost plus its squared
 * distance, and copies that cell's source. This is Felzenszwalb and Huttenlocher's lower envelope of parabolas.
 */
function spread(costs: Int32Array, count: number, stride: number, sources?: Int32Array): void {
  const apexes = new Int32Array(count);
  const heights = new Int32Array(count);
  const origins = new Int32Array(count);
  const starts = new Float64Array(count);
  for (let line = 0; line < costs.length / count; line++) {
    let cell = stride === 1 ? line * count : line;
    let top = -1;
    for (let at = 0; at < count; at++, cell += stride) {
      const height = costs[cell] ?? 0;
      // Marked cells lie in long runs, whose insides are nearest to nothing.
      if (!sources && !height && at && at < count - 1 && !costs[cell - stride] && !costs[cell + stride]) continue;
      let start = 0;
      for (; top >= 0; top--) {
        const apex = apexes[top] ?? 0;
        start = ((height - (heights[top] ?? 0)) / (at - apex) + at + apex) / 2;
        if (start > (starts[top] ?? 0)) break;
      }
      apexes[++top] = at;
      heights[top] = height;
      if (sources) origins[top] = sources[cell] ?? 0;
      starts[top] = top ? start : 0;
    }
    for (let at = count - 1; at >= 0; at--) {
      cell -= stride;
      if (!sources && !costs[cell]) continue;
      while ((starts[top] ?? 0) > at) top--;
      const offset = at - (apexes[top] ?? 0);
      costs[cell] = (heights[top] ?? 0) + offset * offset;
      if (sources) sources[cell] = origins[top] ?? 0;
    }
  }
}
