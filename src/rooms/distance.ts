import type { Sheet } from "./sheet.js";

/** Farther than any sheet is long, yet its square fits a layer. */
const FAR = 2 ** 15;

/** Each cell's squared distance, in cells, to the nearest marked one. */
export function clearanceFrom(marks: Int32Array, sheet: Sheet): Int32Array {
  const { columns, length } = sheet;
  const costs = sheet.layer();
  for (let cell = 0; cell < length; cell++) {
    if (!marks[cell]) costs[cell] = cell < columns ? FAR : Math.min(FAR, (costs[cell - columns] ?? 0) + 1);
  }
  for (let cell = length - columns - 1; cell >= 0; cell--) {
    costs[cell] = Math.min(costs[cell] ?? 0, (costs[cell + columns] ?? 0) + 1);
  }
  for (let cell = 0; cell < length; cell++) costs[cell] = Math.imul(costs[cell] ?? 0, costs[cell] ?? 0);
  spread(costs, sheet.layer(), columns, 1);
  return costs;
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
    costs[cell] = -(clearance[cell] ?? 0);
    centres[cell] = cell;
  }
  spread(costs, centres, columns, 1);
  spread(costs, centres, length / columns, columns);
  return centres;
}

/**
 * Along each line of `count` cells `stride` apart, lowers each cost to the least of any cell's cost plus its squared
 * distance, and copies that cell's source. This is Felzenszwalb and Huttenlocher's lower envelope of parabolas.
 */
function spread(costs: Int32Array, sources: Int32Array, count: number, stride: number): void {
  const apexes = new Int32Array(count);
  const heights = new Int32Array(count);
  const origins = new Int32Array(count);
  const starts = new Float64Array(count);
  for (let line = 0; line < costs.length / count; line++) {
    let cell = stride === 1 ? line * count : line;
    let top = -1;
    for (let at = 0; at < count; at++, cell += stride) {
      const height = costs[cell] ?? 0;
      let start = 0;
      for (; top >= 0; top--) {
        const apex = apexes[top] ?? 0;
        start = ((height - (heights[top] ?? 0)) / (at - apex) + at + apex) / 2;
        if (start > (starts[top] ?? 0)) break;
      }
      apexes[++top] = at;
      heights[top] = height;
      origins[top] = sources[cell] ?? 0;
      starts[top] = top ? start : 0;
    }
    for (let at = count - 1; at >= 0; at--) {
      while ((starts[top] ?? 0) > at) top--;
      const offset = at - (apexes[top] ?? 0);
      costs[(cell -= stride)] = (heights[top] ?? 0) + offset * offset;
      sources[cell] = origins[top] ?? 0;
    }
  }
}
