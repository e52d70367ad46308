import { rememberedFor } from "../remembered.js";
import { nameKey } from "./codes.js";
import type { Monster } from "./monster.js";
import { stemsOf } from "./words.js";

/** Where what the monsters are doing begins: "orcs on patrol", "goblins dicing". */
const DOINGS = /;|, (?=\p{Ll}+ing\b)| (?:on|in|at|with|from|led|who|that|and|\p{L}{3,}ing)(?= |$)/u;

/** Finds the monster that a table's row names, however it is written: "orcs", "Beetle, Fire". The first listed wins. */
export function finderOf<Each>(monsters: readonly Each[], namesOf: (monster: Each) => string[]) {
  const entries = monsters.flatMap((monster) => namesOf(monster).map((name) => [nameKey(name), monster] as const));
  const byName = new Map(entries.filter(([key]) => key).reverse());
  return (words: string): Each | undefined => {
    const name = words.replace(/^an? /i, "");
    return byName.get(nameKey(name)) ?? byName.get(nameKey(name.split(DOINGS, 1)[0] ?? ""));
  };
}

const stemsIn = rememberedFor(({ name }: Monster) => stemsOf(name));

function namedBy(words: string): (monster: Monster) => boolean {
  const wanted = stemsOf(words);
  return (monster) => wanted.length > 0 && wanted.every((word) => stemsIn(monster).includes(word));
}

/** "white dragons" finds "Dragon, White". Of several, the plainest name wins, and then the weakest monster. */
export function findMonster(words: string, monsters: readonly Monster[]): Monster | undefined {
  return monsters.filter(namedBy(words)).sort((a, b) => stemsIn(a).length - stemsIn(b).length || a.hd - b.hd)[0];
}
