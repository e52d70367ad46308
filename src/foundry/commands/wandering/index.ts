import { resetTurns, sendWanderers, wanderingCheck } from "./check.js";
import { rollWanderersMorale } from "./morale.js";
import { placeWanderers } from "./place.js";

export const WANDERING_COMMANDS = { placeWanderers, resetTurns, rollWanderersMorale, sendWanderers, wanderingCheck };
