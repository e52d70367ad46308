// The one way to ask the engine about a level, whether to stock it, restock it or find who wanders it.
import type { Chance } from "../../../dice/roller.js";
import type { Monster } from "../../../monsters/monster.js";
import type { Area } from "../../../rooms/area.js";
import { isKeyed } from "../../../rooms/numbering.js";
import { capacitiesInSteps } from "../../../rooms/placement.js";
import type { SceneData } from "../../../rooms/scene.js";
import { finishAtOnce, type Steps } from "../../../rooms/steps.js";
import type { LevelRules, RoomRequest } from "../../../stocking/plan.js";
import type { Theme } from "../../../story/theme.js";
import { gently } from "../../common/gently.js";
import { ownThemes } from "../../records/story/own-themes.js";
import { loadMonsters } from "../monsters/sources.js";
import { loadChance } from "../treasure/chance.js";

/** What the world gives a level to draw on. */
export interface Supplies extends Pick<Chance, "tables" | "items"> {
  monsters: Monster[];
  themes?: Theme[];
}

export async function loadSupplies({ source, rules }: { source: string; rules: LevelRules }): Promise<Supplies> {
  return { monsters: await loadMonsters(source, rules.level), themes: ownThemes.read(), ...(await loadChance()) };
}

/** Measuring a floor is slow, and a preview is rolled again on every key press. An outline outlasts edits elsewhere. */
const measured = new WeakMap<Area["outline"], { floor: SceneData; capacity: number[] }>();

function* capacityOn(floor: SceneData, area: Area): Steps<number[]> {
  const known = measured.get(area.outline);
  const capacity = known?.floor === floor ? known.capacity : yield* capacitiesInSteps(area, floor);
  measured.set(area.outline, { floor, capacity });
  return capacity;
}

/** Measures the rooms while the window goes on drawing, so that `roomRequests` answers at once. */
export function measureRooms(areas: Area[], floor: SceneData): Promise<void> {
  function* measureEach(): Steps {
    for (const area of areas.filter(isKeyed)) yield* capacityOn(floor, area);
  }
  return gently(measureEach());
}

/** What the map says of each of its rooms, or of those that are `wanted`. `floor` is null with no map. */
export function roomRequests(areas: Area[], floor: SceneData | null, wanted?: Set<string>): RoomRequest[] {
  return areas.filter(isKeyed).flatMap((area, index) => {
    const { id, number, name, shape } = area;
    if (wanted && !wanted.has(id)) return [];
    // Rooms are in walking order, so the party meets the first one first, whether or not it opens to the outside.
    const entrance = area.entrance || index === 0;
    return {
      id,
      number: number ?? undefined,
      name,
      shape,
      entrance,
      capacity: floor ? finishAtOnce(capacityOn(floor, area)) : undefined,
    };
  });
}

/** The two arguments of `stockLevel` or `composeLevel`. */
export function levelRequest<Room>(
  rules: LevelRules,
  { monsters, themes, ...chance }: Supplies,
  rooms: Room[],
  seed?: string,
) {
  return [
    { ...rules, monsters, themes, rooms },
    { ...chance, seed },
  ] as const;
}
