import { Random } from "../../src/dice/random.js";

export const SQUARE = 100;
const FEET = { type: 1, size: SQUARE, distance: 5, units: "ft" };
const DOORS = { "+": { door: 1 }, S: { door: 2 }, L: { door: 1, ds: 2 } };

/** The middle of a square of a drawing. */
export const at = (column, row) => ({ x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE });

export const wall = (x0, y0, x1, y1, fields) => ({ c: [x0, y0, x1, y1].map((n) => Math.round(n * SQUARE)), ...fields });

export const box = (left, top, right, bottom, fields) => [
  wall(left, top, right, top, fields),
  wall(right, top, right, bottom, fields),
  wall(right, bottom, left, bottom, fields),
  wall(left, bottom, left, top, fields),
];

export const sceneOf = (walls, fields) => ({ walls, grid: FEET, width: 9000, height: 9000, padding: 0, ...fields });

/**
 * The walls of a drawing: `.` is floor, and `+`, `S` and `L` are floor with a plain, secret or locked door on its
 * west side, or on its north side in a passage that runs that way. `~` is open ground, with no wall against floor.
 */
export function drawn(drawing) {
  const rows = Array.isArray(drawing) ? drawing : drawing.split("\n").slice(1);
  const mark = (x, y) => rows[y]?.[x] ?? " ";
  const isFloor = (x, y) => !" ~".includes(mark(x, y));
  const walls = [];
  for (let y = 0; y <= rows.length; y++) {
    for (let x = 0; x <= Math.max(...rows.map((row) => row.length)); x++) {
      const parted = (a, b) => isFloor(x, y) !== isFloor(a, b) && mark(x, y) !== "~" && mark(a, b) !== "~";
      if (parted(x - 1, y)) walls.push(wall(x, y, x, y + 1));
      if (parted(x, y - 1)) walls.push(wall(x, y, x + 1, y));
      const door = DOORS[mark(x, y)];
      if (door) walls.push(isFloor(x, y - 1) ? wall(x, y, x + 1, y, door) : wall(x, y, x, y + 1, door));
    }
  }
  return sceneOf(walls);
}

/** Rooms on a lattice, joined by corridors with and without doors, and the middle of each room. */
export function makeDungeon(seed, across = 3, down = 3) {
  const random = new Random(String(seed));
  const slot = 14;
  const marks = Array.from({ length: down * slot }, () => Array(across * slot).fill(" "));
  const rooms = [];
  for (let index = 0; index < across * down; index++) {
    const [x, y] = [(index % across) * slot + 7, Math.floor(index / across) * slot + 7];
    const [width, height] = [random.between(4, 7), random.between(4, 7)];
    const [left, top] = [x - random.between(0, 3), y - random.between(0, 3)];
    for (let row = top; row < top + height; row++) marks[row].fill(".", left, left + width);
    rooms.push(at(left + (width - 1) / 2, top + (height - 1) / 2));
    const door = () => random.pick([".", ".", "+", "S", "L"]);
    if (index % across) {
      marks[y].fill(".", x - slot, x);
      marks[y][left - 1] = door();
    }
    if (index >= across && (index % across === 0 || random.chance(0.5))) {
      for (let row = y - slot; row < y; row++) marks[row][x] = ".";
      marks[top - 1][x] = door();
    }
  }
  return { scene: drawn(marks), rooms };
}

/** The same dungeon as a hurried GM would wall it. */
export function spoil({ scene, rooms }, seed, { jitter = 0, gap = 0, doubled = false, degrees = 0 }) {
  const random = new Random(`spoil ${seed}`);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turn = ({ x, y }) => ({
    x: 4500 + (x - 2100) * cos - (y - 2100) * sin,
    y: 4500 + (x - 2100) * sin + (y - 2100) * cos,
  });
  const copy = ({ c: [x0, y0, x1, y1], ...fields }) => {
    const short = random.chance(0.2) ? gap / SQUARE : 0;
    const ends = [turn({ x: x0, y: y0 }), turn({ x: x1 - (x1 - x0) * short, y: y1 - (y1 - y0) * short })];
    return {
      ...fields,
      c: ends.flatMap(({ x, y }) => [x, y]).map((n) => Math.round(n) + random.between(-jitter, jitter)),
    };
  };
  const walls = scene.walls.flatMap((one) => (doubled ? [copy(one), copy(one)] : copy(one)));
  return { scene: { ...scene, walls: random.shuffle(walls) }, rooms: rooms.map(turn) };
}

export const THREE_ROOMS = drawn(`

 ......      ....
 ......      ....
 ......+.........
 ......      ....
   .
   .
   .
   S
 .....
 .....
 .....
 .....`);
