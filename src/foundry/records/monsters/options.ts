import { choice, defineOptions } from "../options.js";

export const monsterOptions = defineOptions("monsters", { measure: choice(["rating", "dice"], "rating") });
