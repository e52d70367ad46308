/** The lengths that tell one thing from another, in paces of five feet; floors are in square paces. */
export const PACES = {
  /** The narrowest gap that is a way through, and not a crack or an arrow slit. */
  squeeze: 0.6,
  /** Terrain walls this small are a post, even where they touch a wall. */
  post: 0.7,
  /** Whatever stands free and is no larger than this is a pillar or a statue. */
  pillar: 2.2,
  /** The same for a ring of terrain wall, which cannot be a hut. */
  boulder: 3,
  /** Doors this close together are the leaves of one. */
  doubleDoor: 2.1,
  /** Floor with no door must be this wide to be a room. */
  chamber: 2.6,
  /** The widest ordinary passage. */
  passage: 3.2,
  /** Basins wider than this are parted by a slighter neck. */
  broad: 4,
  /** A corridor shorter than this is part of the next one. */
  stretch: 5,
  /** The same for one with a door or a dead end. */
  stub: 1.5,
  /** Floor this wide is a room, however open it is. */
  hall: 5.2,
  /** The widest crossing of broad passages. */
  crossing: 7.5,
  /** The least width of a room whose only sign is a window. */
  lit: 2,
  /** The shortest wall that can be part of a frame around the map. */
  frame: 7,
  /** The least floor that is a room. */
  closetFloor: 1.7,
  /** The least floor between a hall and its door that is a porch. */
  porchFloor: 3,
  /** The most floor that is a cell, when it is one of a row. */
  cellFloor: 10,
  /** The least floor that is a room, and not a lobby, when it has several ways out. */
  lobbyFloor: 6,
  /** A sealed box of this much floor, beside a real dungeon, is a cover over the map's title or an inset. */
  coverFloor: 200,
} as const;

/** The proportions that tell one thing from another. */
export const RATIOS = {
  /** Open floor is cut where it narrows to this share of its width, at the middle setting of detail. */
  neck: 0.75,
  /** What is added to that share between two broad basins. */
  broadNeck: 0.1,
  /** A room's widest opening is at most this share of its width. */
  mouth: 0.53,
  /** The same for a room with a door and a single opening, which is no junction. Where passages cross, it is 0.71. */
  onlyMouth: 0.7,
  /** Floor with two openings that are this share of its width is a crossing or a bend. */
  crossingMouth: 0.65,
  /** A doorway or a niche is at most this share of the side that it is in. It adds nothing to the room's sides. */
  niche: 0.35,
  /** Floor this many times as long as wide is a corridor. */
  long: 4,
  /** Floor this many times as long as wide is a corridor, however broad or pinned. */
  endless: 8,
  /** An aisle has at most this many times the floor of its cells. */
  aisle: 2,
  /** A yard has at least this much of the building around it for each pace that it lies open. */
  yard: 0.35,
  /** A porch is at least this share of an alcove's depth. A hall's own corner, cut off, measures 0.5. */
  porch: 0.6,
  /** A bay lies open to its hall for at least this share of its own walls. */
  bay: 0.25,
  /** Walls squared over floor: 16 for a square, 22 for a box three times as long as wide, and more for rock. */
  compact: 22,
  /** Two basins that the GM has pinned are cut where they narrow to this share. */
  pinnedNeck: 0.95,
  /** Floor this many times as long as wide is a corridor, where it is no wider than a passage and has several ways out. */
  longAndThrough: 2.3,
} as const;
