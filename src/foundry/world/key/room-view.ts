import { capitalised } from "../../../capitalised.js";
import { countOf, spokenName } from "../../../monsters/names.js";
import { areasById } from "../../../rooms/areas-by-id.js";
import { isLiving } from "../../../stocking/furnishings.js";
import { isFarAboveParty, unplacedIn } from "../../../stocking/summary.js";
import type { Hoard, HoardItem, Lot } from "../../../treasure/hoard.js";
import { listInWords, t } from "../../common/i18n.js";
import { groupView } from "../monsters/group-view.js";
import { diceInWords, hoardView } from "../treasure/hoard-view.js";
import { exitViews } from "./exits-view.js";
import { checkView, joined, type KeyContext, type References, referencesIn, type ShownRoom } from "./key-context.js";
import { labelOf, sizeInWords, titleOf } from "./room-names.js";

/** More things than this are easier to read as a list. */
const MOST_IN_A_LINE = 6;

/** What `key/room.hbs` shows of each room. */
export function roomViews(context: KeyContext, rooms = context.rooms) {
  const references = referencesIn(context);
  const { linked, since } = references;
  const areas = areasById(context.areas);
  const entrances = new Set(context.story?.entrances);

  return rooms.map((room) => {
    const area = areas.get(room.id);
    const { special, treasure, monsters } = room;
    const facts = [
      area && sizeInWords(area, context.units),
      (context.story ? entrances.has(room.id) : area?.entrance) && t("Key.Entrance"),
      room.role && room.role !== "own" && t(`Key.Roles.${room.role}`),
    ];
    return {
      id: room.id,
      contents: room.contents,
      label: labelOf(room, context),
      title: titleOf(room, context),
      facts: facts.filter(Boolean).join("; "),
      // An editor that was left open can put these words back over a restocked room's.
      since: since(room.id),
      aloud: room.description ?? room.dressing,
      noteLines: room.note?.split("\n").filter((line) => line.trim()),
      features: room.features?.map(({ name, detail }) => ({ name: capitalised(name), detail: linked(detail) })),
      clues: room.clues?.map(({ text, handout, room: other }) => ({
        text: linked(text),
        since: since(other),
        handout: handout && { ...handout, name: capitalised(handout.name) },
      })),
      special: special && { name: special.name, parts: partsOf(special, context, references, "Use") },
      trap: room.trap && { name: room.trap.name, parts: partsOf(room.trap, context, references, "Trigger") },
      hiding: room.hiding && { name: room.hiding.name, parts: partsOf(room.hiding, context, references, "Trigger") },
      monsters: monsters.length > 0 && monstersView(room, context, references),
      ...treasureView(room, context),
      blank: room.contents === "reserved" && !room.note && !room.description && !treasure && monsters.length === 0,
      exits: exitViews(room.id, context, references),
      bookkeeping: bookkeepingOf(room, references),
      dice: room.contents !== "reserved" && diceOf(room),
    };
  });
}

/** A trap, a hiding place or a special, in the order in which the party meets its parts. */
function partsOf(thing: NonNullable<ShownRoom["trap"]>, context: KeyContext, { linked }: References, trigger: string) {
  const { clue, find, disarm, effect, resist, damage } = thing;
  const told = (words?: string) => words && linked(words.replace(/\.$/, ""));
  const [before = "", ...after] = damage ? (effect?.split(damage.words) ?? []) : [];
  const withDamage = damage && after.length > 0 && [before, checkView(damage, context), after.join(damage.words)];
  const parts = {
    Clue: told(clue),
    "Checks.find": find && checkView(find, context),
    [trigger]: told(thing.trigger),
    Effect: withDamage ? joined(withDamage) : told(effect),
    "Checks.resist": resist && checkView(resist, context),
    "Checks.disarm": disarm && checkView(disarm, context),
  };
  return Object.entries(parts).flatMap(([label, words]) => (words ? { label: t(`Key.${label}`), words } : []));
}

function monstersView(room: ShownRoom, context: KeyContext, { roomWith, linkTo, linked, since }: References) {
  const { rules, story, journalId, actors } = context;
  const helpers = roomWith(room.reinforcements);
  const faction = story?.factions.find(({ id }) => id === room.faction);
  return {
    groups: room.monsters.map((group) => groupView(group, !!journalId, actors?.get(group.uuid ?? ""))),
    faction: faction && t("Key.OfFaction", { name: faction.name }),
    lair: room.lair && !room.leader,
    activity: linked(room.activity),
    leader: room.leader && t("Key.Leader", { name: room.leader.name, kind: spokenName(room.leader.monster) }),
    manner: linked(room.manner),
    difficulty: room.difficulty && t("Key.Difficulty", { difficulty: capitalised(room.difficulty) }),
    dangerous: isFarAboveParty(room, rules),
    help: helpers?.monsters.length &&
      helpers.faction === room.faction && {
        who: t("Key.Reinforcements", {
          who: listInWords(helpers.monsters.map(({ name, count }) => countOf(name, count))),
        }),
        from: linkTo(helpers.id),
        since: since(helpers.id),
      },
  };
}

function treasureView(room: ShownRoom, { journalId }: KeyContext) {
  const { treasure, cache, container, proxy, monsters } = room;
  const things = (hoard: Hoard) => treasureLine(hoard, !!journalId);
  const unplaced = unplacedIn(room);
  return {
    container,
    treasure: treasure && { ...things(treasure), abandoned: !!proxy && monsters.length > 0 },
    moved: room.moved.map(({ hoard }) => things(hoard)),
    cache: cache && t(`Key.Cache.${cache.method}`, { rank: t(`Key.Ranks.${cache.rank}`) }),
    unplaced: unplaced && things(unplaced),
  };
}

function treasureLine(hoard: Hoard, links: boolean) {
  const show = (lots: Lot[]) => hoardView({ ...hoard, lots }, { links, bare: true });
  const itemsOf = (living: boolean) => {
    const lots = hoard.lots.filter((lot) => isLiving(lot) === living);
    const items = withCoinsCounted(lots.flatMap((lot) => lot.items));
    return show([{ kind: "", value: null, items }]).lots.flatMap((lot) => lot.items);
  };
  const [view, goods, living] = [show(hoard.lots), itemsOf(false), itemsOf(true)];
  const listed = goods.length + living.length > MOST_IN_A_LINE;
  return {
    total: hoard.value > 0 && view.total,
    line: !listed && (goods.length > 0 ? goods : living),
    nearby: !listed && goods.length > 0 && living,
    list: listed ? view : view.magic.length > 0 && { ...view, lots: [] },
  };
}

/** A line has no headings for its lots, so each kind of coin comes once, and before the goods. */
function withCoinsCounted(items: HoardItem[]): HoardItem[] {
  const coins = new Map<string, HoardItem>();
  for (const item of items) {
    if (item.coin) coins.set(item.coin, { ...item, quantity: item.quantity + (coins.get(item.coin)?.quantity ?? 0) });
  }
  const counted = [...coins.values()].sort((a, b) => (b.unitValue ?? 0) - (a.unitValue ?? 0));
  return [...counted, ...items.filter(({ coin }) => !coin)];
}

/** Where treasure went and came from. It is told as what happened, which stays true after a restock. */
function bookkeepingOf({ sent, moved }: ShownRoom, { linkTo, since }: References) {
  const about = (words: string, id?: string | null) => ({ words: t(words), room: linkTo(id), since: since(id) });
  return [
    ...(sent?.spread ? [about("Key.Sent.Spread")] : linkTo(sent?.to) ? [about("Key.Sent.To", sent?.to)] : []),
    ...moved.map(({ from }) => (linkTo(from) ? about("Key.Moved.From", from) : about("Key.Moved.Share"))),
  ];
}

function diceOf({ dice, proxy, treasure, seed }: ShownRoom): string {
  const parts = [
    dice.length > 0 && t("Key.RoomDice", { faces: dice.join(" ") }),
    proxy && t("Key.Proxy", { name: spokenName(proxy) }),
    ...diceInWords(treasure?.rolls ?? []),
    // A room's stream is named "<the level's seed>/<its id>".
    t("Treasure.SeedIs", { seed: seed.replace(/\/[^/]*$/, "") }),
  ];
  return parts.filter(Boolean).join("; ");
}
