import { rollHoard } from "../../src/engine.js";
import { seeds, withDice } from "../support/dice.js";

export const shares = (code, hd, count, more) => ({ method: "shares", monsters: [{ code, hd, count }], ...more });
export const xp = (hd, count, more) => ({ method: "xp", monsters: [{ hd, count }], ...more });
export const scripted = (request, script) => withDice(script, (chance) => rollHoard(request, chance));
export const many = (count, request, tables) => seeds(count).map((seed) => rollHoard(request, { seed, tables }));
export const worth = (hoard, kind) => hoard.lots.find((lot) => lot.kind === kind)?.value ?? 0;
export const inGold = (hoard) => Object.fromEntries(hoard.lots.map((lot) => [lot.kind, lot.value / hoard.coinage.gp]));
export const itemsOf = (hoard) => hoard.lots.flatMap((lot) => lot.items);
