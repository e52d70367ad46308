import { resetTurns, rollWanderers, wanderingCheck } from "./check.js";
import { placeWanderers } from "./place.js";

export const WANDERING_COMMANDS = { placeWanderers, resetTurns, rollWanderers, wanderingCheck };
