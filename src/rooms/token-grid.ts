import type { Point } from "./area.js";
import type { Box } from "./geometry.js";
import type { Layout } from "./layout.js";

/** Foundry's grid types: 0 is none, 1 squares, then hexes in rows (odd, even) and in columns (odd, even). */
const isHex = (type: number) => type >= 2;
const inColumns = (type: number) => type >= 4;
const HEX_LENGTH = 2 / Math.sqrt(3);

/** A token's size in pixels, from its size in grid spaces. */
export function tokenSize(width: number, height: number, { type, size }: Layout["grid"]): Point {
  // Rows of hexes interlock, so each one after the first adds three quarters of a hex.
  const interlocked = (count: number) => HEX_LENGTH * (count < 1 ? count : 0.75 * count + 0.25);
  return {
    x: size * (inColumns(type) ? interlocked(width) : width),
    y: size * (isHex(type) && !inColumns(type) ? interlocked(height) : height),
  };
}

/** The middles of the places in a box where a token sits on the grid; `fineness` 2 adds those halfway between. */
export function placesIn(box: Box, squares: number, grid: Layout["grid"], fineness: number): Point[] {
  const { type, size } = grid;
  const turned = inColumns(type);
  const [left, top, right, bottom] = turned
    ? [box.top, box.left, box.bottom, box.right]
    : [box.left, box.top, box.right, box.bottom];
  const span = Math.ceil(squares);
  const pitch = isHex(type) ? size * HEX_LENGTH * 0.75 : size;
  const depth = isHex(type) ? size * HEX_LENGTH * (0.75 * span + 0.25) : size * span;
  const places = [];
  for (let row = Math.floor(top / pitch) - span; row * pitch < bottom; row += 1 / fineness) {
    // A large token lines up with its widest row.
    const widest = Math.floor(row) + Math.floor((span - 1) / 2);
    const shift = isHex(type) && (widest + type) % 2 === 0 ? 0.5 : 0;
    for (let column = Math.floor(left / size) - 1; column * size < right; column += 1 / fineness) {
      const [across, down] = [(column - shift + span / 2) * size, row * pitch + depth / 2];
      places.push(turned ? { x: down, y: across } : { x: across, y: down });
    }
  }
  return places;
}

export function onHexes({ type }: Layout["grid"]): boolean {
  return isHex(type);
}
