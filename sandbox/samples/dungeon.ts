import type { Data } from "../common/objects.js";
import type { Version } from "../common/protocol.js";
import { DEFAULT_LEVEL } from "../common/scene-schemas.js";

// One letter to a five-foot square. A door is on the edge of its square that meets a room: D plain, S secret, L locked.
// Rooms are dots, passages #, pillars o, and the cave's floor ~. The passage marked E is open to the outside.
const PLAN = `
                                                
  ......     ...........      .....    ...      
  ......     ...........      .....S##S...      
  ......D###D..o..o..o..      .....    ...      
  ......     ...........D####D.....             
    D        ...........        D               
    #        ..o..o..o..        #     ......    
    #        ...........        #     ......    
  .....      ...........        #####L......    
  .....           D             #     ......    
E#.....D#########################     ......    
  .....     #          #        #        S      
  .....     D          D        #        #      
    S     .....     .......     #        #      
    #     .....     .......     #      ~~~~     
    #     .....     .......     ###~~ ~~~~~~~   
    S     .....     .......       ~~~~~~~~~~~~  
   ...      D          D          ~~~~~~~~~~~~  
   ...      #          #           ~~~~~~~~~~   
   ...      #          D            ~~~~~~~~    
            #        .....            ~~~       
      ....  #        .....             ~        
      ....D#########D.....          ~~~~~~      
      ....           .....         ~~~~~~~~     
      ....                          ~~~~~~      
                                                `
  .split("\n")
  .slice(1);

const SQUARE = 100;
const [WIDTH, HEIGHT] = [48 * SQUARE, PLAN.length * SQUARE];
const DOORS: Record<string, Data> = { D: { door: 1 }, S: { door: 2 }, L: { door: 1, ds: 2 } };

const squareAt = (x: number, y: number): string => PLAN[y]?.[x] ?? " ";
const isRock = (square: string): boolean => square === " " || square === "o";

/** Corners that touch only cave and rock are pushed about, so that the cave's walls are rough. */
function corner(x: number, y: number): number[] {
  const around = [squareAt(x - 1, y - 1), squareAt(x, y - 1), squareAt(x - 1, y), squareAt(x, y)];
  if (!around.every((square) => square === "~" || square === " ")) return [x * SQUARE, y * SQUARE];
  const lean = (a: number, b: number, c: number, d: number) => {
    const floor = (at: number) => Number(around[at] === "~");
    const pull = floor(a) + floor(b) - floor(c) - floor(d);
    return Math.abs(pull) === 1 ? pull * (around.filter((square) => square === "~").length === 1 ? 24 : -24) : 0;
  };
  const wobble = (salt: number) => Math.round(14 * Math.sin(x * 12.9 + y * 78.2 + salt));
  return [x * SQUARE + lean(1, 3, 0, 2) + wobble(0), y * SQUARE + lean(2, 3, 0, 1) + wobble(2)];
}

function wallBetween(a: string, b: string, isWestEdge: boolean): Data | undefined {
  if (isWestEdge && b === "E") return undefined;
  if (isRock(a) !== isRock(b)) return {};
  return a === "." ? DOORS[b] : b === "." ? DOORS[a] : undefined;
}

function walls(): Data[] {
  return PLAN.flatMap((row, y) =>
    [...row].flatMap((square, x) => {
      const west = wallBetween(squareAt(x - 1, y), square, true);
      const north = wallBetween(squareAt(x, y - 1), square, false);
      return [
        west && { ...west, c: [...corner(x, y), ...corner(x, y + 1)] },
        north && { ...north, c: [...corner(x, y), ...corner(x + 1, y)] },
      ];
    }),
  ).filter((wall) => wall !== undefined);
}

export const PICTURE_PATH = "maps/salt-vaults.svg";

/** The map's background: flagstones, and earth in the cave. */
export function dungeonPicture(): string {
  const floors = PLAN.flatMap((row, y) =>
    [...row].flatMap((square, x) => {
      const points = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)].join(" ");
      const fill = square === "~" ? "#8d7b60" : (x * 7 + y * 13) % 3 === 0 ? "#b3ab9b" : "#bfb8a8";
      return isRock(square) ? [] : `<polygon points="${points}" fill="${fill}" stroke="#7c7466" stroke-width="3"/>`;
    }),
  );
  const size = `width="${WIDTH}" height="${HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#37332e"/>${floors.join("")}</svg>`;
}

const background = { src: PICTURE_PATH };

export const sampleDungeon = (version: Version): Data => ({
  name: "The Salt Vaults",
  active: true,
  width: WIDTH,
  height: HEIGHT,
  padding: 0,
  grid: { type: 1, size: SQUARE, distance: 5, units: "ft" },
  walls: walls(),
  ...(version >= 14 ? { levels: [{ _id: DEFAULT_LEVEL, name: "Level", background }] } : { background }),
});
