import data from "../../packs/codes.json";
import { findHead, isCalling, OUR_LEXICON, type Lexicon, type Match } from "./lexicon.js";
import { remembered } from "../remembered.js";
import { pluralOf, stemsOf } from "./words.js";

const LONGEST = 200;
const NOTES = /\s*(?:\([^()]*\)|\[[^[\]]*\])/g;
/** Index headings, under which the rest is a whole name: "Cat, Lion". */
const HEADINGS = new Set(stemsOf(data.headings));

/** A name as it is spoken, without its notes: "Dragon, White (6 HD)" is "White Dragon". */
export const spokenName = remembered((name) => {
  const parts = name
    .slice(0, LONGEST)
    .replace(NOTES, " ")
    .replaceAll("*", "")
    .split(/[,:]|\s\p{Pd}\s/u);
  const [heading = "", ...rest] = parts.map((part) => part.trim().replace(/\s+/g, " ")).filter(Boolean);
  const tail = rest.reverse().join(" ");
  const [head, tailWords] = [stemsOf(heading).join(" "), stemsOf(tail)];
  if (tailWords.includes(head)) return tail;
  const whole = head === "human" ? tail : HEADINGS.has(head) && namesCreature(findHead(OUR_LEXICON, tail));
  if (whole) return head === "giant" ? `${heading} ${tail}` : tail;
  const titled = isCalling(tailWords.at(-1) ?? "") && !/(medium|undead)$/i.test(tail);
  return (titled ? `${heading} ${tail}` : `${tail} ${heading}`).trim();
});

/** What a name says its bearer is. */
export function creatureNamed(name: string, lexicon: Lexicon = OUR_LEXICON): Match | undefined {
  const notes = name.slice(0, LONGEST).match(NOTES)?.join() ?? "";
  const [title = "", ...owners] = spokenName(name).split(/ of /i);
  const found = findHead(lexicon, title, `${notes} ${owners.join()}`);
  if (found?.sure) return found;
  // "Swarm of Bats", "Strahd, Vampire Lord" and "Grik (Goblin)" name the creature elsewhere.
  const elsewhere = [...(found ? owners : []), ...title.split(/ the /i), ...name.split(",").slice(1, 2), notes];
  const sure = elsewhere.map((phrase) => findHead(lexicon, phrase.slice(0, LONGEST))).find(namesCreature);
  return (found?.family?.nature === "beast" && !owners.length ? found : sure) ?? found;
}

/** Away from the head of a name, "Giant" is only a size. */
function namesCreature(match?: Match): boolean {
  return !!match?.sure && match.name !== "giant";
}

/** "5 orcs", or "1 white dragon" from "Dragon, White". A name that we do not know keeps its capitals. */
export function countOf(name: string, count: number): string {
  const spoken = spokenName(name);
  const plain = /^[\p{L}\d\s'’/-]+$/u.test(spoken) && !/[[\]@]/.test(name);
  if (!plain || /\bthe\b/i.test(spoken)) return `${count} ${count === 1 ? "" : "× "}${name}`;
  const [, noun = "", owner = ""] = /^(.*?)( of .*)?$/.exec(spoken) ?? [];
  const counted = (count === 1 ? noun : pluralOf(noun)) + owner;
  const notes = (name.match(NOTES) ?? []).filter((note) => !/\d\s*hd/i.test(note)).join("");
  const phrase = counted + notes;
  return `${count} ${creatureNamed(name) ? phrase.toLowerCase() : phrase}`;
}
