import type { Point } from "./area.js";
import { withoutFrame } from "./frame.js";
import { boxAround, holds } from "./geometry.js";
import type { Barrier, Layout } from "./layout.js";
import { PACES } from "./measures.js";
import { CELLS_PER_PACE, Sheet } from "./sheet.js";

/**
 * A sheet over the map and some open ground around it, marked with the walls that shape rooms.
 * One-way walls do not: they are ledges and the like, which can be walked over.
 */
export function drawWalls(layout: Layout): { sheet: Sheet; walls: Int32Array } | null {
  const { barriers, nearby, pace } = layout;
  // A wall that stands alone does not stretch the sheet.
  const ends: Point[] = [];
  const extent = boxAround(ends);
  for (const wall of barriers) {
    for (const end of [wall.from, wall.to]) {
      if (holds(extent, end) || nearby.near(boxAround([end], pace)).every((other) => other === wall)) continue;
      ends.push(end);
      boxAround([end], 0, extent);
    }
  }
  if (!ends.length) return null;
  const sheet = new Sheet(boxAround(ends, (PACES.passage / 2) * pace), pace);
  const walls = sheet.layer();

  function drawAllButSmall(group: Barrier[], paces: number, reach: number) {
    for (const barrier of group) sheet.draw(walls, barrier);
    const eraseIfSmall = (cells: Int32Array) => {
      if (cells.length > ((paces * pace) / sheet.cell + 1) ** 2) return;
      const box = boxAround(Array.from(cells, (cell) => sheet.centreOf(cell)));
      if (Math.max(box.right - box.left, box.bottom - box.top) <= paces * pace)
        for (const cell of cells) walls[cell] = 0;
    };
    if (group.length) sheet.eachPiece(walls.slice(), eraseIfSmall, reach);
  }

  const shaping = withoutFrame(layout, extent).filter(({ oneWay }) => !oneWay);
  drawAllButSmall(
    shaping.filter(({ terrain }) => terrain),
    PACES.post,
    1,
  );
  // Pieces with no room to squeeze between them are one wall with slits in it, not a row of pillars.
  drawAllButSmall(
    shaping.filter(({ terrain }) => !terrain),
    PACES.pillar,
    Math.floor(PACES.squeeze * CELLS_PER_PACE),
  );
  return { sheet, walls };
}
