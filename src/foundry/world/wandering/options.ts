import { defineOptions, number } from "../../records/options.js";

export const wanderingOptions = defineOptions("wandering", { chance: number(1, 1, 100), die: number(6, 1, 100) });
