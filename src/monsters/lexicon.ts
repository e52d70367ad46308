import data from "../../packs/codes.json";
import type { Monster } from "./monster.js";
import { stem, stemsOf, wordsOf } from "./words.js";

/** Monsters that keep the same sort of treasure in the same sort of place. */
type Family = Required<Pick<Monster, "code" | "nature" | "style">> & Pick<Monster, "habitat">;

export interface Entry {
  name: string;
  code: string;
  source: "own" | "published" | "name";
  family?: Family;
}

export interface Match extends Entry {
  /** False where the name only hints: "Skeletal Champion" at a champion, "Goblin Sneak" at a goblin. */
  sure: boolean;
}

/** Entries under their head nouns, those with most words first. */
export type Lexicon = Map<string, (Entry & { stems: string[] })[]>;

const families = data.families as (Family & { names?: string; vague?: string })[];
const listed = (names?: string) => names?.split(",") ?? [];

/** Callings and creature types, which give way to a creature's own name: an Orc Chieftain is an orc. */
const VAGUE = new Set(stemsOf(families.map(({ vague }) => vague).join()));
const STAGES = new Set(stemsOf(data.stages));
const HEADS = new Set(stemsOf(families.map(({ names }) => names).join()));

export const OUR_ENTRIES: Entry[] = families.flatMap((family) =>
  [...listed(family.names), ...listed(family.vague)].map((name) => ({
    name,
    code: family.code,
    source: "name",
    family,
  })),
);

export const isCalling = (word: string) => VAGUE.has(word);
const isAside = (word: string) => VAGUE.has(word) || STAGES.has(word) || /^(\d+|.|[ivx]+)$/.test(word);

/** Of two entries with as many words, the earlier wins. */
export function lexiconOf(entries: Entry[]): Lexicon {
  const lexicon: Lexicon = new Map();
  for (const entry of entries) {
    const stems = termsOf(entry.name);
    const head = stems.findLast((word) => !isAside(word)) ?? stems.at(-1) ?? "";
    const rivals = lexicon.get(head) ?? [];
    const place = rivals.findLastIndex((rival) => rival.stems.length >= stems.length) + 1;
    lexicon.set(head, rivals.toSpliced(place, 0, { ...entry, stems }));
  }
  return lexicon;
}

/** Finds the head noun, which is the last word that names a creature. `notes` may qualify it: "Dragon (White)". */
export function findHead(lexicon: Lexicon, phrase: string, notes = ""): Match | undefined {
  const words = termsOf(phrase);
  const present = new Set([...words, ...termsOf(notes)]);
  let calling: Match | undefined;
  let sure = true;
  for (const [at, word] of [...words.entries()].reverse()) {
    const entry = lexicon.get(word)?.find(({ stems }) => stems.every((each) => present.has(each)));
    const single = entry?.stems.length === 1;
    if (entry && single && VAGUE.has(word)) {
      if (sure || word === "human") calling ??= { ...entry, sure: entry.source === "own" };
    } else if (entry) {
      // Folk take any title, but a Vampire Moth is no vampire and a Giant Wombat no giant.
      const titled = entry.stems.length > 1 || familyOf(lexicon, word)?.nature === "folk";
      const sizeOnly = single && word === "giant" && at < words.length - 1;
      if (!sizeOnly && (sure || titled)) return { ...entry, sure };
    }
    sure &&= isAside(word);
  }
  return calling;
}

function familyOf(lexicon: Lexicon, head: string): Family | undefined {
  return lexicon.get(head)?.findLast(({ family }) => family)?.family;
}

/** Stems, with "Owl Bear" and "Were-rat" closed up, and "Catfish" and "Stegosaurus" opened. */
function termsOf(phrase: string): string[] {
  const terms: string[] = [];
  let previous = "";
  for (const word of wordsOf(phrase)) {
    const joined = stem(previous + word);
    if (previous && HEADS.has(joined)) terms.splice(-1, 1, joined);
    else terms.push(stem(word));
    const [, ending] = /.(fish|folk|saur)$/.exec(terms.at(-1) ?? "") ?? [];
    if (ending && !HEADS.has(stem(word))) terms.push(ending === "saur" ? "dinosaur" : ending);
    previous = word;
  }
  return terms;
}

export const OUR_LEXICON = lexiconOf(OUR_ENTRIES);
