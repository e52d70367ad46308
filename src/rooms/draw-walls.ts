import { boxAround } from "./geometry.js";
import type { Barrier, Layout } from "./layout.js";
import { M } from "./measures.js";
import { Sheet } from "./sheet.js";

/** A sheet over all the walls and some open ground around them. A wall that stands alone does not stretch it. */
export function sheetFor({ barriers, nearby, pace }: Layout): Sheet | null {
  const ends = barriers.flatMap((wall) =>
    [wall.from, wall.to].filter((end) => nearby.near(boxAround([end], pace)).some((other) => other !== wall)),
  );
  return ends.length ? new Sheet(boxAround(ends, M.widest * pace), pace) : null;
}

/** The walls that shape rooms: all but pillars, statues and whatever else is small and stands free. */
export function drawWalls({ barriers, pace }: Layout, sheet: Sheet): Int32Array {
  const walls = sheet.layer();
  const drawWithoutPillars = (group: Barrier[], size: number) => {
    for (const barrier of group) sheet.draw(walls, barrier);
    const erasePillar = (cells: Int32Array) => {
      const box = boxAround(Array.from(cells, (cell) => sheet.centreOf(cell)));
      if (Math.max(box.right - box.left, box.bottom - box.top) > size * pace) return;
      for (const cell of cells) walls[cell] = 0;
    };
    sheet.eachPiece(walls, erasePillar, true);
  };
  if (M.terrainFirst)
    drawWithoutPillars(
      barriers.filter(({ terrain, via }) => terrain && !via),
      M.terrainFirst * 0.7,
    );
  drawWithoutPillars(
    barriers.filter(({ terrain, via }) => !M.terrainFirst || !terrain || via),
    M.pillar,
  );
  return walls;
}
