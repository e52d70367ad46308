import type { Sheet } from "./sheet.js";

const FAR = 2 ** 29;

/** Each cell's squared distance, in cells, to the nearest marked one. */
export function clearanceFrom(marks: Int32Array, sheet: Sheet): Int32Array {
  const costs = sheet.layer();
  for (let cell = 0; cell < costs.length; cell++) if (!marks[cell]) costs[cell] = FAR;
  spread(costs, sheet);
  return costs;
}

/**
 * For each cell, the centre of the wall-free disc that it lies deepest in. Cells change discs along straight lines
 * from wall to wall, so areas made of whole discs' cells end squarely at the mouths of their passages.
 */
export function discCentres(clearance: Int32Array, sheet: Sheet): Int32Array {
  const costs = sheet.layer();
  for (let cell = 0; cell < costs.length; cell++) costs[cell] = -(clearance[cell] ?? 0);
  return spread(costs, sheet);
}

/**
 * Lowers each cost to the least of any cell's cost plus its squared distance, and returns which cell that was.
 * This is Felzenszwalb and Huttenlocher's lower envelope of parabolas, along the rows and then the columns.
 */
function spread(costs: Int32Array, sheet: Sheet): Int32Array {
  const { columns, length } = sheet;
  const rows = length / columns;
  const sources = sheet.layer();
  for (let cell = 0; cell < length; cell++) sources[cell] = cell;
  const longest = Math.max(rows, columns) + 1;
  const apexes = new Int32Array(longest);
  const heights = new Int32Array(longest);
  const origins = new Int32Array(longest);
  const starts = new Float64Array(longest);

  function sweep(first: number, stride: number, count: number) {
    let top = -1;
    for (let at = 0, cell = first; at < count; at++, cell += stride) {
      const height = costs[cell] ?? FAR;
      if (height >= FAR) continue;
      let start = -FAR;
      for (; top >= 0; top--) {
        const apex = apexes[top] ?? 0;
        start = (height - (heights[top] ?? 0) + at * at - apex * apex) / (2 * (at - apex));
        if (start > (starts[top] ?? 0)) break;
      }
      apexes[++top] = at;
      heights[top] = height;
      origins[top] = sources[cell] ?? 0;
      starts[top] = top ? start : -FAR;
    }
    for (let at = count - 1, cell = first + at * stride; at >= 0 && top >= 0; at--, cell -= stride) {
      while ((starts[top] ?? 0) > at) top--;
      const offset = at - (apexes[top] ?? 0);
      costs[cell] = Math.min(FAR, (heights[top] ?? 0) + offset * offset);
      sources[cell] = origins[top] ?? 0;
    }
  }

  for (let row = 0; row < rows; row++) sweep(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) sweep(column, columns, rows);
  return sources;
}
