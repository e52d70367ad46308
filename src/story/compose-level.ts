import { type Chance, startRolling } from "../dice/roller.js";
import { check, checkDistinctIds } from "../input.js";
import { asPlainJson } from "../plain.js";
import { withHitDice } from "../stocking/cast.js";
import { type Book, checkWhole, chooseBook, listThemes } from "./book.js";
import { Dealer } from "./dealer.js";
import { type FloorPlan, readFloorPlan } from "./floor-plan.js";
import { Narrator } from "./narrator.js";
import { type ComposedLevel, type ComposeRequest, composeRequestSchema, type RoomChoice, type Story } from "./plan.js";
import { drawSetting } from "./setting.js";
import type { Theme } from "./theme.js";

/** What a request says of a room that is not a change to it. */
const FACTS = ["id", "number", "shape", "capacity", "entrance"];

/**
 * Stocks a level by the dice, and gives it a story. As in `stockLevel`, the level is told once as if the GM had
 * changed nothing, and then again with the changes, so that they disturb nothing but what they touch.
 */
export function composeLevel(request: ComposeRequest, chance: Chance = {}): ComposedLevel {
  const checked = check(composeRequestSchema, request);
  const {
    areas,
    rooms,
    monsters,
    theme,
    themes,
    retell,
    above,
    entrances,
    stairs,
    names,
    mostFactions,
    factions,
    ...rules
  } = checked;
  checkDistinctIds(rooms, "rooms");
  checkWhole(themes);
  const roller = startRolling(chance);
  const plan = readFloorPlan({ areas, rooms, entrances, stairs });

  const dealer = new Dealer(
    `${roller.seed}/story ${retell ?? 0}`,
    above.flatMap(({ memory }) => memory.spent),
  );
  const book = chooseBook(
    { theme: theme || inheritedTheme(above, themes), themes },
    caveShareOf(plan),
    dealer.random("theme"),
  );
  settleWords(plan, book, above.length === 0 && !stairs.some(({ to }) => to === "up"));

  const given = new Map(Object.entries(names));
  const called = new Map<string, string>();
  const name = (key: string, ours: string) => {
    // A name mostly stands within a sentence, and is given its capital where it starts one.
    const chosen = given.get(key)?.trim().replace(/^The /, "the ") || ours;
    called.set(key, chosen);
    return chosen;
  };
  const setting = drawSetting({ book, dealer, rules, name }, above);
  const telling = { book, dealer, plan, rules, tables: roller.tables, marks: setting.marks, name };
  const narrator = new Narrator(telling, setting, {
    roller,
    chance: { ...chance, seed: roller.seed },
    monsters: monsters && withHitDice(monsters, rules),
    mostFactions,
    above: above.at(-1),
  });

  const lasting = [...called];
  const isChange = ([field, value]: [string, unknown]) => !!value && !FACTS.includes(field);
  if (factions.length > 0 || rooms.some((room) => Object.entries(room).some(isChange))) {
    narrator.tell(rooms.map(factsOf), []);
    for (const key of called.keys()) if (!lasting.some(([kept]) => kept === key)) called.delete(key);
  }
  const level = { ...narrator.tell(rooms, factions), names: Object.fromEntries(called), stairs };
  return asPlainJson(level);
}

function factsOf({ id, number, shape, capacity, entrance }: RoomChoice): RoomChoice {
  return { id, number, shape, capacity, entrance };
}

/** That of the level above, unless it was the GM's own and has since been removed. */
function inheritedTheme(above: Story[], themes: Theme[] | undefined): string | undefined {
  return listThemes(themes).find(({ id }) => id === above.at(-1)?.theme)?.id;
}

function caveShareOf({ places }: FloorPlan): number | undefined {
  const known = places.filter(({ words }) => words.has("cave") || words.has("built"));
  return known.length > 0 ? known.filter(({ words }) => words.has("cave")).length / known.length : undefined;
}

/** A room of no known shape is whatever most of the theme's are. Only the top level has a gate to the outside. */
function settleWords({ places }: FloorPlan, { fabric, qualities }: Book, isTop: boolean): void {
  for (const { words } of places) {
    if (!words.has("cave") && !words.has("built")) words.add(fabric);
    if (isTop) words.add("top");
    if (isTop && words.has("entrance")) words.add("gate");
    for (const quality of qualities) words.add(quality);
  }
}
