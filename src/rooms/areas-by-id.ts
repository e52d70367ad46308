import { rememberedFor } from "../remembered.js";
import type { Area } from "./area.js";

/** Made once for each list, because a key asks for the exits of all its rooms in turn. */
export const areasById = rememberedFor((areas: readonly Area[]) => new Map(areas.map((area) => [area.id, area])));
