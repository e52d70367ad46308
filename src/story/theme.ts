// The format of a theme, which docs/dev/themes.md explains.
import * as v from "valibot";
import { listOf, numberIn } from "../input.js";
import { FEATURE_KINDS, FINDS, FOLKWAYS, MARKS, marksIn, QUALITIES, WORDS } from "./vocabulary.js";

const MOST_ROWS = 2_000;
const LONGEST_TEXT = 1_000;

function prose(marks: readonly string[]) {
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty("some words"),
    v.maxLength(LONGEST_TEXT, `at most ${LONGEST_TEXT} characters`),
    v.check((text) => !/[{}]/.test(text.replace(/\{[^{}]*\}/g, "")), "text whose {braces|brackets} are in pairs"),
    v.check(
      (text) => marksIn(text).every((mark) => marks.includes(mark)),
      `text with no marks but ${marks.map((mark) => `<${mark}>`).join(", ") || "none"}`,
    ),
  );
}

function wordsFrom(known: readonly string[]) {
  const isKnown = (text: string) => text.split(/[\s/]+/).every((word) => known.includes(word.replace(/^!/, "")));
  const tidy = (text: string) =>
    text
      .toLowerCase()
      .replace(/\s*\/\s*/g, "/")
      .replaceAll(",", " ")
      .trim();
  return v.optional(
    v.pipe(
      v.string(),
      v.transform(tidy),
      v.check((text) => !text || isKnown(text), `only these words: ${known.join(", ")}`),
    ),
  );
}

/** A misspelt field would otherwise be dropped without a word. */
const row = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, `only the fields ${Object.keys(entries).join(", ")}`);
const some = <Item extends v.GenericSchema>(item: Item) => listOf(item, 1, MOST_ROWS);
const any = <Item extends v.GenericSchema>(item: Item) => v.optional(listOf(item, 0, MOST_ROWS));

const plain = prose([]);
const levelText = prose(MARKS.level);
const factionText = prose(MARKS.faction);
const roomText = prose(MARKS.room);

/** "built !closet living/work": built, not a closet, and either for living or for work. */
const needs = wordsFrom(WORDS);
const is = wordsFrom(QUALITIES);
const sensed = v.optional(plain);

const featureOf = (text: typeof plain) =>
  row({
    name: plain,
    /** As it stands within a sentence, where that is not "the" and its name. */
    it: v.optional(plain),
    kind: v.picklist(FEATURE_KINDS),
    /** The name of a room of which it is the first feature, where its purpose's names would mislead. */
    room: v.optional(plain),
    seen: levelText,
    /** One of these is true. */
    details: some(text),
    needs,
    is,
    sensed,
  });
const feature = featureOf(prose(MARKS.detail));

const purpose = row({ names: some(plain), needs, is, beside: any(plain), features: some(feature) });

const special = row({
  name: plain,
  seen: levelText,
  clue: levelText,
  trigger: levelText,
  reward: levelText,
  risk: levelText,
  needs,
  sensed,
});

const rumour = row({ text: prose(MARKS.rumour), true: v.boolean(), needs });

const relic = row({ name: levelText, looks: levelText, power: levelText });

const faction = row({
  ways: v.picklist(FOLKWAYS),
  names: some(levelText),
  came: factionText,
  wants: factionText,
  offers: factionText,
  needs,
});

const fate = row({
  id: plain,
  history: levelText,
  /** In place of the theme's. */
  ways: v.optional(v.picklist(FOLKWAYS)),
  /** Those that its history speaks of. They come before the theme's own, on its first level. */
  factions: any(faction),
  /** The history of each level further down. The last serves for all the rest. */
  below: some(levelText),
  relic,
  traces: some(feature),
  rumours: some(rumour),
});

const handoutOf = (text: typeof plain) => v.optional(row({ name: text, text }));
const threadText = prose(MARKS.thread);
const linkText = prose(MARKS.link);

const thread = row({
  kind: plain,
  text: threadText,
  here: threadText,
  there: threadText,
  handout: handoutOf(threadText),
  from: needs,
  to: needs,
  door: v.optional(v.picklist(["locked", "secret"])),
  between: v.optional(v.picklist(["rivals", "neighbours", "steps"])),
  find: v.optional(v.picklist(FINDS)),
});

const line = row({ text: roomText, needs, sensed });

const lists = {
  purposes: any(purpose),
  features: any(feature),
  /** Names for rooms that have no purpose. */
  bare: any(row({ name: plain, needs })),
  air: any(row({ text: levelText, needs, sensed })),
  specials: any(special),
  relics: any(relic),
  signs: any(featureOf(roomText)),
  traps: any(row({ name: plain, trigger: roomText, effect: roomText, clue: roomText, needs })),
  hiding: any(row({ name: roomText, clue: roomText, needs })),
  containers: any(line),
  spots: any(line),
  activities: any(line),
  manners: any(line),
  factions: any(faction),
  leaders: any(row({ name: levelText, about: factionText, needs })),
  views: any(row({ text: factionText, needs, of: needs })),
  errands: any(line),
  people: any(plain),
  threads: any(thread),
  links: any(row({ kind: plain, text: linkText, here: linkText, handout: handoutOf(linkText), from: needs })),
  rumours: any(rumour),
};

export const themeSchema = row({
  id: plain,
  name: v.optional(plain),
  /** Uses none of the rows of the built-in theme with this id. */
  replaces: v.optional(v.boolean()),
  /** The least and greatest share of caves among the rooms of a map for which it is rolled. */
  caves: v.optional(v.tuple([numberIn(0, 1), numberIn(0, 1)])),
  is,
  /** Words of the names and creature types of the monsters that are most at home here. */
  likes: any(plain),
  /** One faction is of these ways, if the level has any such monsters. */
  ways: v.optional(v.picklist(FOLKWAYS)),
  names: v.optional(
    row({ dungeon: any(plain), builders: any(plain), founder: any(plain), keeper: any(plain), culprit: any(plain) }),
  ),
  origins: any(levelText),
  fates: any(fate),
  ...lists,
});

export type Theme = v.InferOutput<typeof themeSchema>;
export type ListName = keyof typeof lists;

/** A row of one of a theme's lists. */
export type RowOf<Name extends ListName | "fates"> = NonNullable<Theme[Name]>[number];
