import type { Random } from "../dice/random.js";
import type { Story } from "../story/plan.js";
import { listVariants } from "../tables/pattern.js";
import type { StockedRoom } from "./plan.js";
import type { Wanderers } from "./wandering.js";

interface LevelInPlay {
  level: number;
  rooms: (Pick<StockedRoom, "id" | "monsters"> & { cleared: boolean })[];
  story?: Pick<Story, "cast" | "factions">;
}

export interface Errand {
  doing?: string;
  /** Its name. */
  faction?: string;
  /** The id of the room that they have left. */
  from?: string;
}

/** What wanderers are about when nothing else says. */
const ERRANDS = {
  folk: [
    "on a round, trying each door",
    "hauling water and firewood",
    "following the party's tracks",
    "looking for someone who has not come back",
    "hurrying away from a fight, with fresh wounds",
    "chalking marks at the turnings",
    "setting a snare across the way",
    "carrying a message, in no mood to stop",
  ],
  beast: [
    "following a scent, nose to the floor",
    "dragging a carcass home",
    "looking for water",
    "fleeing from something larger",
    "marking the corners of a new range",
    "drawn by the smell of the party's food",
  ],
  undead: [
    "walking a round once walked in life",
    "drawn to the party's light",
    "dragging a body back to where it lay",
    "scratching at a bricked-up doorway",
  ],
  mindless: [
    "moving along one wall without a pause",
    "heading for the last loud noise",
    "going back and forth over the same few yards",
    "scouring the floor of scraps",
  ],
  monster: [
    "hunting, and hungry",
    "looking for a better lair",
    "stalking some other prey",
    "returning from a kill, slow and fed",
    "roused by the noise, and seeking its cause",
  ],
};

/** What a wandering group is doing and, if it lives on this level in a room not yet cleared, where it has come from. */
export function errandOf(group: Wanderers["groups"][number], here: LevelInPlay, random: Random): Errand {
  const { nature = "monster", errand } = group;
  const isNative = group.level === here.level;
  const cast = (isNative && here.story?.cast.filter(({ monster }) => monster === group.name)) || [];
  const told = errand && listVariants(errand);
  const part = cast.find((one) => one.errand === told) ?? (cast.length > 0 ? random.pick(cast) : undefined);
  const homes = here.rooms.filter(
    ({ cleared, monsters }) => isNative && !cleared && monsters.some(({ name }) => name === group.name),
  );
  const home = homes.find(({ id }) => id === part?.room) ?? (homes.length > 0 ? random.pick(homes) : undefined);
  return {
    doing: told || (part?.errand ?? random.pick(ERRANDS[nature === "dragon" ? "monster" : nature])),
    faction: here.story?.factions.find(({ id }) => id === part?.faction)?.name,
    from: home?.id,
  };
}
