import type { Point } from "./area.js";
import { frameOf } from "./frame.js";
import { along, type Box, boxAround, inBox, lengthened } from "./geometry.js";
import type { Barrier, Layout } from "./layout.js";
import { PACES } from "./measures.js";
import { CELLS_PER_PACE, cellsOf, Sheet } from "./sheet.js";
import { eachInSteps, type Steps } from "./steps.js";

/** Walls are drawn this many cells past their ends, to close the cracks between them. Terrain posts would only grow. */
const OVERLAP = 0.2;

/**
 * A sheet over the map and some open ground around it, marked with the walls that shape rooms.
 * One-way walls do not: they are ledges and the like, which can be walked over.
 */
export function* drawWalls(layout: Layout): Steps<{ sheet: Sheet; walls: Int32Array; frame: Set<Barrier> } | null> {
  const { barriers, nearby, pace } = layout;
  // A wall that stands alone does not stretch the sheet.
  const ends: Point[] = [];
  const extent = boxAround(ends);
  yield* eachInSteps(barriers, (wall) => {
    for (const end of [wall.from, wall.to]) {
      if (inBox(extent, end) || nearby.near(boxAround([end], pace)).every((other) => other === wall)) continue;
      ends.push(end);
      boxAround([end], 0, extent);
    }
  });
  if (!ends.length) return null;
  const sheet = new Sheet(boxAround(ends, (PACES.passage / 2) * pace), pace);
  const walls = sheet.layer();

  const isBoulder = (box: Box) => {
    const own = nearby.near(box).filter((wall) => inBox(box, along(wall, 0.5)));
    return own.every(({ terrain }) => terrain);
  };
  const drawn: number[] = [];
  function* drawAllButSmall(group: Barrier[], paces: number, reach: number): Steps {
    for (const cell of drawn) walls[cell] &&= 1;
    yield* eachInSteps(group, (barrier) =>
      sheet.draw(walls, lengthened(barrier, barrier.terrain ? 0 : OVERLAP * sheet.cell), drawn),
    );
    const eraseIfSmall = (start: number) => {
      if (walls[start] !== 1) return;
      const runs = sheet.flood(walls, start, 2, reach);
      if (runs.length > ((paces * pace) / sheet.cell + 2) ** 2) return;
      const cells = cellsOf(runs);
      const points = cells.map((cell) => sheet.centreOf(cell));
      const box = boxAround(points);
      const across = Math.max(box.right - box.left, box.bottom - box.top);
      // A single stroke of terrain wall is no post, but a window in the wall that is drawn next.
      if (
        across > paces * pace ||
        (reach === 1 && across > 1.5 * sheet.cell && cells.length < across / sheet.cell + 2.5)
      )
        return;
      if (across > PACES.pillar * pace && !isBoulder(boxAround(points, sheet.cell))) return;
      for (const cell of cells) walls[cell] = 0;
    };
    yield* eachInSteps(drawn, eraseIfSmall, 20_000);
  }

  const shaping = barriers.filter(({ oneWay }) => !oneWay);
  yield* drawAllButSmall(
    shaping.filter(({ terrain }) => terrain),
    PACES.post,
    1,
  );
  // Pieces with no room to squeeze between them are one wall with slits in it, not a row of pillars.
  yield* drawAllButSmall(
    shaping.filter(({ terrain }) => !terrain),
    PACES.boulder,
    Math.floor(PACES.squeeze * CELLS_PER_PACE),
  );
  return { sheet, walls, frame: frameOf(layout, extent) };
}
