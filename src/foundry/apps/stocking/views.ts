// What each part of the stocking window shows.
import { countOf } from "../../../monsters/names.js";
import type { Area } from "../../../rooms/area.js";
import { CONTENTS } from "../../../stocking/plan.js";
import { suggestRooms } from "../../../stocking/suggest-rooms.js";
import { levelsOf } from "../../compat.js";
import { t, tCount } from "../../common/i18n.js";
import { keyName, listDungeons, roomsOf } from "../../world/key/keys.js";
import { sizeInWords } from "../../world/key/room-names.js";
import { roomViews } from "../../world/key/room-view.js";
import { summaryView } from "../../world/key/summary-view.js";
import { choice, number, text } from "../../records/options.js";
import { fieldView } from "../forms/fields.js";
import { money } from "../../world/treasure/hoard-view.js";
import { type Desk, STEPS } from "./desk.js";
import type { Draft } from "./draft.js";
import { markInWords, symbolOf } from "../plan/marks.js";
import { readSetUp } from "./set-up.js";
import { marksOn, ORIGINS } from "./survey.js";

const useOf = ({ dropped, kind }: Area) => (dropped ? "dropped" : kind);

function labelOf(area: Area, { data }: Draft): string {
  const size = sizeInWords(area, data?.grid.units);
  const words = [area.name ?? t(`Stocking.Uses.${useOf(area)}`), size].filter(Boolean).join(", ");
  return area.number ? `${area.number}. ${words}` : words;
}

function arrowTo({ center: to }: Area, { center: from }: Area): string | undefined {
  return "→↘↓↙←↖↑↗".at(Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 4) / Math.PI));
}

function statusView({ draft: { key } }: Desk) {
  return (
    key && {
      name: keyName(key),
      unfinished: !!key.unfinished,
      cleared: roomsOf(key).filter(({ cleared }) => cleared).length,
      undoes: t(`Stocking.Undo.${key.restocks.length > 0 ? "restock" : "apply"}`),
    }
  );
}

function planView({ draft, step, cutting }: Desk) {
  const reserved = draft.areas.filter((area) => area.number && draft.wishFor(area)?.reserved);
  const likely = suggestRooms(draft.areas).map(({ area, reason }) => ({ area, why: t(`Stocking.Likely.${reason}`) }));
  const others = reserved.filter((area) => !likely.some((one) => one.area === area));
  const { key } = draft;
  const marks = [...CONTENTS, "reserved", ...(key && !draft.plan ? (["cleared"] as const) : [])] as const;
  return {
    cutting,
    noWalls: step === "setUp" && draft.scene && draft.mapless && !draft.hasWalls,
    legend:
      (step === "key" || key) && marks.map((mark) => ({ mark, symbol: symbolOf(mark), words: markInWords(mark) })),
    likely: [...likely, ...others.map((area) => ({ area, why: "" }))].map(({ area, why }) => ({
      id: area.id,
      words: [area.number, why].filter(Boolean).join(": "),
      reserved: reserved.includes(area),
    })),
  };
}

function setUpView({ draft }: Desk) {
  const { fields, sources, order } = readSetUp(draft);
  const levels = draft.scene ? levelsOf(draft.scene) : [];
  return {
    ...fields,
    seed: fieldView("seed", text(""), draft.seed, "Stocking.Fields.seed"),
    sources,
    source: order.source,
    levels: levels.length > 1 && levels.map(({ id, name }) => ({ value: id, label: name })),
    levelId: draft.levelId,
    dungeons: listDungeons().map(({ name }) => name),
  };
}

function roomsView({ draft, selected }: Desk) {
  const { survey, scene } = draft;
  const groups = ["room", "corridor", "dropped"].map((use) => {
    const areas = draft.areas.filter((area) => useOf(area) === use);
    return {
      title: tCount(`Stocking.Counts.${use}`, areas.length),
      open: use === "room" || (selected && useOf(selected) === use),
      areas: areas
        .toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))
        .map((area) => ({ ...area, label: labelOf(area, draft), reserved: draft.wishFor(area)?.reserved })),
    };
  });
  return {
    from: fieldView("from", choice(scene ? ORIGINS : ["count"], "count"), survey.from, "Stocking.Fields.from"),
    count: draft.mapless && fieldView("count", number(1, 1, 1), survey.count, "Stocking.Fields.count"),
    detail: survey.from === "walls" && { value: survey.detail },
    marks: marksOn(scene, survey).map(({ id, name }) => ({ id, name, ticked: !survey.unticked.includes(id) })),
    edited: survey.edits.length > 0,
    groups: draft.mapless ? [] : groups.filter(({ areas }) => areas.length > 0),
  };
}

function keyView({ draft }: Desk) {
  const { plan, areas, data, changes } = draft;
  if (!plan) return { waiting: true };
  const rooms = plan.rooms.toSorted((a, b) => a.number - b.number);
  const context = { ...plan, ...readSetUp(draft).order, rooms, areas, units: data?.grid.units };
  return {
    summary: summaryView(context),
    rooms: roomViews(context).map((room) => ({
      room,
      symbol: symbolOf(room.contents),
      locked: !!changes.get(room.id)?.locked,
      fixed: room.contents === "reserved" || !!changes.get(room.id)?.locked,
    })),
  };
}

function editorView(desk: Desk) {
  const { draft, selected: area, step } = desk;
  if (!area || step === "setUp") return {};
  const { guardian, hoard, ...wish } = draft.wishFor(area) ?? {};
  const neighbours = area.neighbours.flatMap(({ id }) => desk.areaOf(id) ?? []);
  return {
    area,
    stocked: !draft.plan && draft.key && roomsOf(draft.key).find(({ id }) => id === area.id),
    title: labelOf(area, draft),
    wish,
    guardian: guardian && countOf(guardian.name, guardian.count),
    hoard: hoard && money(hoard.value, hoard.coinage),
    monsters: [...new Set(draft.monsters.map(({ name }) => name))],
    contents: step === "key" && CONTENTS.map((value) => ({ value, label: markInWords(value) })),
    chosen: draft.changes.get(area.id)?.contents,
    shaping: step === "rooms" && !draft.mapless && { isRoom: area.kind === "room", cutting: desk.cutting },
    neighbours: neighbours.map((other) => ({
      id: other.id,
      label: labelOf(other, draft),
      short: `${arrowTo(other, area)} ${other.number ?? t(`Stocking.Uses.${useOf(other)}`)}`,
    })),
  };
}

const STEP_VIEWS = { setUp: setUpView, rooms: roomsView, key: keyView };

export const VIEWS: Record<string, (desk: Desk) => object> = {
  status: (desk) => ({ key: statusView(desk), previewing: !!desk.draft.plan }),
  plan: planView,
  step: (desk) => ({
    steps: STEPS.map((name) => ({ name, label: t(`Stocking.Steps.${name}`), current: name === desk.step })),
    [desk.step]: STEP_VIEWS[desk.step](desk),
  }),
  editor: editorView,
  footer: ({ draft: { areas, seed }, step }) => ({
    rooms: tCount("Stocking.Counts.room", areas.filter(({ number }) => number).length),
    previewing: seed && step === "key",
    seed,
  }),
};
