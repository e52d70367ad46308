import type { Monster } from "../monsters/monster.js";
import { sumOf } from "../sum.js";
import type { MonsterGroup, RoomRequest } from "./plan.js";

export type Capacity = RoomRequest["capacity"];

type Sized = Pick<Monster, "size">;

/** Sums of fractions fall a hair short of the whole. */
const DUST = 1e-9;

export const squaresASide = ({ size = 1 }: Sized) => Math.max(1, Math.ceil(size));

function tokensThatFit(monster: Sized, capacity: Capacity = Infinity): number {
  const side = squaresASide(monster);
  return Math.floor(Array.isArray(capacity) ? (capacity[side - 1] ?? 0) : capacity / side ** 2);
}

/** Each token takes its share of the floor: one of the four that would fit takes a quarter. */
function floorLeftBy(groups: readonly MonsterGroup[], capacity: Capacity): number {
  return 1 + DUST - sumOf(groups, (group) => group.count / tokensThatFit(group, capacity));
}

export function mostThatFit(monster: Sized, capacity: Capacity, beside: readonly MonsterGroup[] = []): number {
  return Math.max(0, Math.floor(tokensThatFit(monster, capacity) * floorLeftBy(beside, capacity)) || 0);
}

export function allFit(groups: readonly MonsterGroup[], capacity: Capacity): boolean {
  return floorLeftBy(groups, capacity) >= 0;
}
