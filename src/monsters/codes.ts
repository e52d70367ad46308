import data from "../../packs/codes.json";
import { rememberedFor } from "../remembered.js";
import { type Entry, isCalling, lexiconOf, type Match, OUR_ENTRIES, OUR_LEXICON } from "./lexicon.js";
import { creatureNamed, spokenName } from "./names.js";
import { stem, stemsOf } from "./words.js";

/** The author's 29, by name. */
export const PUBLISHED_CODES: Record<string, string> = data.published;
export const DEFAULT_CODE = data.default;

/** The GM's codes, by monster name. */
export type OwnCodes = Record<string, string>;

export const MOST_CODES = 5_000;
export const LONGEST_NAME = 100;

export interface FoundCode {
  code: string;
  /** The GM's table, the author's, ours by name, ours by creature type, or the default. */
  source: "own" | "published" | "name" | "type" | "default";
  /** The name or type that applied. */
  matched?: string;
}

const NO_CODES: OwnCodes = {};

export function codeFor(name: string, type = "", own = NO_CODES): FoundCode {
  const { lexicon, exact } = indexOf(own);
  const entry = exact.get(nameKey(name));
  const found = entry ? { match: entry, byType: false } : classify(name, type, lexicon);
  if (!found) return { code: DEFAULT_CODE, source: "default" };
  const { match, byType } = found;
  return { code: match.code, source: byType && match.source !== "own" ? "type" : match.source, matched: match.name };
}

/** The name decides, unless it is only a calling and the creature type says otherwise. */
export function classify(name: string, type: string, lexicon = OUR_LEXICON): { match: Match; byType: boolean } | null {
  const named = creatureNamed(name, lexicon);
  if (named?.sure) return { match: named, byType: false };
  const types = type.split(",").flatMap((each) => creatureNamed(each, lexicon) ?? []);
  const typed = types.find(({ sure }) => sure) ?? types[0];
  const calling = named?.source === "name" && isCalling(stem(named.name));
  const overruled = calling && typed && named.family?.nature !== typed.family?.nature;
  if (named && !overruled) return { match: named, byType: false };
  return typed ? { match: typed, byType: true } : null;
}

/** Equal for two ways of writing one name: "Dragon, White" and "white dragons". */
export function nameKey(name: string): string {
  return stemsOf(`${spokenName(name)} ${name.match(/[([].*/) ?? ""}`).join("");
}

/** `changes` replace the same names however those were written. A null code removes its name. */
export function withCodes(codes: OwnCodes, changes: Record<string, string | null>): OwnCodes {
  const entries = [...Object.entries(codes), ...Object.entries(changes)];
  const latest = new Map(entries.map((entry) => [nameKey(entry[0]), entry]));
  return Object.fromEntries([...latest.values()].flatMap(([name, code]) => (code ? [[name, code]] : [])));
}

const indexOf = rememberedFor((own: OwnCodes) => {
  const entries = (codes: OwnCodes, source: Entry["source"]) =>
    Object.entries(codes).map(([name, code]) => ({ name, code, source }));
  const theirs = entries(own, "own");
  // A name with a note, such as "Hydra (5 heads)", speaks for that monster alone.
  const general = theirs
    .filter(({ name }) => !/[([]/.test(name))
    .map((each) => ({ ...each, name: spokenName(each.name) }));
  return {
    lexicon: lexiconOf([...general, ...entries(PUBLISHED_CODES, "published"), ...OUR_ENTRIES]),
    exact: new Map(theirs.map((entry) => [nameKey(entry.name), entry])),
  };
});
