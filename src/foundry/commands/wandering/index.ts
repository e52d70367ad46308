import { resetTurns, sendWanderers, wanderingCheck } from "./check.js";
import { placeWanderers } from "./place.js";

export const WANDERING_COMMANDS = { placeWanderers, resetTurns, sendWanderers, wanderingCheck };
