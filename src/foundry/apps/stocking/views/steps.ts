// The window's tabs: Set-up, Rooms, Preview and Story.
import { capitalised } from "../../../../capitalised.js";
import type { LevelPlan } from "../../../../stocking/plan.js";
import { t, tCount } from "../../../common/i18n.js";
import { levelsOf } from "../../../compat.js";
import { choice, number, text } from "../../../records/options.js";
import { ORIGINS } from "../../../records/stocking/survey.js";
import { listDungeons } from "../../../world/key/dungeons.js";
import type { KeyContext } from "../../../world/key/key-context.js";
import { storyView } from "../../../world/key/overview-view.js";
import { roomViews } from "../../../world/key/room-view.js";
import { summaryView } from "../../../world/key/summary-view.js";
import { marksOn } from "../../../world/stocking/areas.js";
import { fieldView } from "../../forms/fields.js";
import { symbolOf } from "../../plan/marks.js";
import type { Draft } from "../draft.js";
import { NO_STORY } from "../set-up.js";
import { STEPS, type Workspace } from "../workspace.js";
import { areaInWords, doubtfulRooms, useOf } from "./labels.js";

const STEP_VIEWS = { setUp: setUpView, rooms: roomsView, key: previewView, story: storyStepView };

export function stepView(workspace: Workspace) {
  const { step, draft } = workspace;
  const offered = STEPS.filter((name) => name !== "story" || name === step || draft.setUp.theme !== NO_STORY);
  return {
    steps: offered.map((name) => ({ name, label: t(`Stocking.Steps.${name}`), current: name === step })),
    [step]: STEP_VIEWS[step](workspace),
  };
}

function setUpView({ draft }: Workspace) {
  const { fields, sources, order } = draft.setUp;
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

function roomsView({ draft, selected }: Workspace) {
  const { survey, scene, mapless, edits } = draft.surveyor;
  const doubtful = new Set(doubtfulRooms(draft));
  const groups = ["room", "corridor", "dropped"].map((use) => {
    const areas = draft.areas.filter((area) => useOf(area) === use);
    return {
      title: tCount(`Stocking.Counts.${use}`, areas.length),
      open: use === "room" || (selected && useOf(selected) === use),
      areas: areas
        .toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))
        .map((area) => ({
          ...area,
          label: areaInWords(area, draft),
          reserved: draft.placedIn(area).reserved,
          doubtful: doubtful.has(area),
        })),
    };
  });
  return {
    from: fieldView("from", choice(scene ? ORIGINS : ["count"], "count"), survey.from, "Stocking.Fields.from"),
    count: mapless && fieldView("count", number(1, 1, 1), survey.count, "Stocking.Fields.count"),
    detail: survey.from === "walls" && { value: survey.detail },
    marks: marksOn(scene, survey).map(({ id, name }) => ({ id, name, ticked: !survey.unticked.includes(id) })),
    edited: edits.length > 0,
    groups: mapless ? [] : groups.filter(({ areas }) => areas.length > 0),
  };
}

function previewView(workspace: Workspace) {
  const { draft } = workspace;
  if (!draft.plan) return { waiting: true };
  const context = contextOf(draft, draft.plan);
  const changes = new Map(draft.areas.map((area) => [area.id, draft.changeIn(area)]));
  return {
    notices: draft.plan.notices?.map((notice) => t(`Stocking.Notices.${notice.kind}`, notice)),
    history: draft.composed?.history,
    summary: summaryView(context),
    rooms: roomViews(context).map((room) => {
      const locked = !!changes.get(room.id)?.locked;
      const fixed = locked || (room.contents === "reserved" && !draft.composed);
      return { room, symbol: symbolOf(room.contents), locked, fixed, storied: !!draft.composed };
    }),
  };
}

function storyStepView({ draft }: Workspace) {
  const { composed, plan } = draft;
  if (!composed) return { waiting: !plan, diceOnly: !!plan };
  const nameField = (key: string) => ({ key, value: composed.names[key] });
  return {
    page: storyView(contextOf(draft, composed)),
    factions: composed.factions.map(({ id, name, monsters }, index) => ({
      id,
      title: capitalised(name),
      colour: index + 1,
      name: nameField(id),
      leader: nameField(`${id}-leader`),
      members: monsters.join("; "),
    })),
    names: Object.keys(composed.names)
      .filter((key) => !key.startsWith("faction-"))
      .map((key) => {
        const field = nameField(key);
        const room = composed.rooms.find(({ clues }) => clues.some(({ text }) => text.includes(field.value ?? key)));
        return { ...field, label: t(`Stocking.Story.Names.${key.replace(/-.*/, "")}`, { room: room?.name ?? "" }) };
      }),
  };
}

function contextOf({ areas, surveyor, setUp, composed }: Draft, { rules, rooms }: LevelPlan): KeyContext {
  return {
    rules,
    rooms: rooms.toSorted((a, b) => a.number - b.number),
    areas: surveyor.mapless ? [] : areas,
    story: composed,
    prefixed: setUp.order.prefixed,
    units: surveyor.floor?.grid.units,
  };
}
