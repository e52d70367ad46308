// Reads the guardians that a GM types for a room, and writes them back.
import * as v from "valibot";
import { typedDice } from "../monsters/appearing.js";
import { findMonster } from "../monsters/by-name.js";
import type { Monster } from "../monsters/monster.js";
import { countOf } from "../monsters/names.js";
import { stemsOf } from "../monsters/words.js";
import { NUMBER_WORDS } from "../tables/reading/vocabulary.js";
import { type Guardian, guardianCountSchema, MOST_GUARDIAN_KINDS } from "./plan.js";

const DICE = String.raw`\d*d\d+(?:\s*[+\p{Pd}]\s*\d+)?|\d+\s*\p{Pd}\s*\d+|\d+`;
const COUNT = new RegExp(String.raw`^(${DICE})\s*(?:[×*]|x\s)?|(?:\sx|[×*])\s*(${DICE})$|\((${DICE})\)$`, "iu");

/** What parts one kind from the next. The plus of "1d4 + 1" does not. */
const JOINS = /(\s*(?:[,;&]|\b(?:and|with|plus)\b|(?<!d\d+\s*)\+)\s*)/i;
const LONGEST = 500;

/** "3 ogres", "two ogres", "an ogre", "ogre x2", "Ogre (2)" or "2d4 ogres". */
export function countedName(typed: string): { count: number | string; words: string } {
  const text = typed.trim().replace(/^(an?|the)\s+/i, "");
  const [first = ""] = text.split(/\s/, 1);
  const spelled = NUMBER_WORDS.indexOf(first.toLowerCase()) + 1;
  if (spelled) return { count: spelled, words: text.slice(first.length).trim() };
  const found = COUNT.exec(text);
  const count = typedDice(found?.slice(1).find(Boolean) ?? "1");
  return { count: count.includes("d") ? count : Number(count), words: text.replace(found?.[0] ?? "", "").trim() };
}

/** `unknown`: no monster bears these `words`. `count`: their number is out of range. `many`: too many kinds. */
type TypedGuardians = { guardians: Guardian[] } | { problem: "unknown" | "count" | "many"; words: string };

/** "1 ogre and 2d4 goblins", each looked for in the first of the `lists` that has it. It is all read, or none of it. */
export function readGuardians(typed: string, ...lists: (readonly Monster[])[]): TypedGuardians {
  if (typed.length > LONGEST) return { problem: "many", words: "" };
  const guardians: Guardian[] = [];
  const pieces = typed.split(JOINS);
  const names = new Set(lists.flat().map(({ name }) => stemsOf(name).join()));
  while (pieces.length > 0) {
    // "Dragon, White" is one name.
    const isName = (_: string, last: number) =>
      names.has(stemsOf(countedName(pieces.slice(0, last + 1).join("")).words).join());
    const last = Math.max(
      0,
      pieces.findLastIndex((piece, i) => i % 2 === 0 && isName(piece, i)),
    );
    const part = pieces
      .splice(0, last + 2)
      .slice(0, last + 1)
      .join("");
    if (!part.trim()) continue;

    const { count, words } = countedName(part);
    const [monster] = lists.flatMap((list) => findMonster(words, list) ?? []);
    if (!monster) return { problem: "unknown", words: words || part.trim() };
    if (!v.is(guardianCountSchema, count)) return { problem: "count", words: part.trim() };
    guardians.push({ ...monster, count });
  }
  return guardians.length > MOST_GUARDIAN_KINDS ? { problem: "many", words: "" } : { guardians };
}

/** The other way: words that `readGuardians` reads back. */
export function guardiansInWords(guardians: readonly Guardian[]): string {
  const each = guardians.map(({ name, count }) =>
    typeof count === "number" ? countOf(name, count) : countOf(name, 2).replace("2", count),
  );
  return new Intl.ListFormat("en-GB").format(each);
}
