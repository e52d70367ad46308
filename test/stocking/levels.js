import { stockLevel } from "../../src/stocking/stock-level.js";

export const roomsOf = (length, more = {}) => Array.from({ length }, (_, i) => ({ id: `r${i}`, ...more }));

export const stock = (request, seed = "test", tables) =>
  stockLevel({ rooms: roomsOf(60), level: 1, table: "thirds", method: "shares", ...request }, { seed, tables });

export const groupsIn = ({ rooms }) => rooms.flatMap((room) => room.monsters);

export const namesIn = (plan) => [...new Set(groupsIn(plan).map(({ name }) => name))].sort();

export const ORC = { name: "Orc", hd: 1, code: "GGGGGG", number: "4", lairNumber: "20", style: "raider" };
export const WOLF = { name: "Wolf", hd: 1, code: "FFFFFF", number: "2", style: "none" };
