// What each field of the stocking window does to the draft. Any other field belongs to the set-up.
import { LIMITS } from "../../../input.js";
import { BESTIARY } from "../../../monsters/bestiary.js";
import type { Area } from "../../../rooms/area.js";
import { contains } from "../../../rooms/geometry.js";
import { readRoomLabel, roomLabel } from "../../../rooms/room-number.js";
import { CONTENTS } from "../../../stocking/plan.js";
import { readGuardians } from "../../../stocking/typed-guardians.js";
import { MOST_KINDS } from "../../../story/plan.js";
import { t } from "../../common/i18n.js";
import { number } from "../../records/options.js";
import { ORIGINS } from "../../records/stocking/survey.js";
import type { FieldValue } from "../forms/controls.js";
import { readField } from "../forms/fields.js";
import type { Workspace } from "./workspace.js";

interface Entry {
  name: string;
  /** What follows the dash in a name such as `include-<id>`. */
  subject: string;
  text: string;
  checked: boolean;
}

const LEVEL_INPUTS: Record<string, (entry: Entry, workspace: Workspace) => void> = {
  mapLevel({ text }, workspace) {
    const { scene, typed } = workspace.draft;
    workspace.turnTo(scene, text);
    // The floors of one scene are set up alike, but for their depth.
    const { draft } = workspace;
    draft.typed = new Map([...[...typed].filter(([name]) => !/^(level|partyLevel|rank)$/.test(name)), ...draft.typed]);
  },
  seed({ text }, { draft }) {
    draft.seed = text.trim() || undefined;
  },
  from({ text }, { draft: { surveyor } }) {
    surveyor.survey.from = ORIGINS.find((origin) => origin === text) ?? surveyor.survey.from;
  },
  detail({ text }, { draft: { surveyor } }) {
    surveyor.survey.detail = Number(text);
  },
  count({ name, text }, { draft: { surveyor }, problems }) {
    surveyor.survey.count = readField(name, number(surveyor.survey.count, 1, LIMITS.rooms), text, problems);
  },
  mark({ subject, checked }, { draft: { surveyor } }) {
    const others = surveyor.survey.unticked.filter((id) => id !== subject);
    surveyor.survey.unticked = checked ? others : [...others, subject];
  },
  include({ subject, checked }, workspace) {
    const area = subject ? workspace.areaOf(subject) : workspace.selected;
    if (area) workspace.draft.surveyor.edit({ type: checked ? "include" : "drop", at: area.center });
  },
  rename({ subject, text }, { draft }) {
    if (subject === "dungeon") draft.typed.set("dungeon", text);
    else draft.story.names.set(subject, text.trim());
  },
  members({ name, subject: id, text }, { draft: { story, supplies }, problems }) {
    const read = readGuardians(text, supplies?.monsters ?? []);
    const monsters = "guardians" in read ? read.guardians.map((monster) => monster.name) : [];
    if ("problem" in read) problems.set(name, t("Stocking.Errors.Members", { words: read.words || text }));
    else if (monsters.length > MOST_KINDS) problems.set(name, t("Stocking.Errors.Kinds", { most: MOST_KINDS }));
    story.factions.set(id, { ...story.factions.get(id), id, monsters: problems.has(name) ? [] : monsters });
  },
};

const ROOM_INPUTS: Record<string, (entry: Entry, area: Area, workspace: Workspace) => void> = {
  roomName: ({ text }, { center }, { draft }) => draft.surveyor.edit({ type: "rename", at: center, name: text }),
  roomNumber: renumber,
  contents({ text }, area, { draft }) {
    if (draft.placedIn(area).reserved) draft.place(area, { reserved: false });
    draft.change(area, (before) => ({ ...before, contents: CONTENTS.find((one) => one === text), locked: undefined }));
  },
  difficulty({ text }, area, { draft }) {
    draft.change(area, (before) => ({ ...before, difficulty: text || undefined, locked: undefined }));
  },
  reserved: ({ checked }, area, { draft }) => draft.place(area, { reserved: checked }),
  lair: ({ checked }, area, { draft }) => draft.place(area, { lair: checked }),
  entrance: ({ checked }, area, { draft }) => draft.place(area, { entrance: checked }),
  stairs({ text }, area, workspace) {
    workspace.draft.place(area, { stairs: text === "up" || text === "down" ? text : workspace.areaOf(text)?.center });
  },
  note: ({ text }, area, { draft }) => draft.place(area, { note: text }),
  description: ({ text }, area, { draft }) => draft.place(area, { description: text.trim() ? text : undefined }),
  guardian({ name, text }, area, { draft, problems }) {
    const read = readGuardians(text, ownKinds(area, draft), draft.supplies?.monsters ?? [], BESTIARY);
    if ("problem" in read) problems.set(name, t(`Stocking.Errors.Guardians.${read.problem}`, { ...LIMITS, ...read }));
    else {
      draft.place(area, { guardians: read.guardians });
      if (draft.changeIn(area).contents === "empty")
        draft.change(area, (before) => ({ ...before, contents: undefined }));
    }
  },
};

/** A dropped actor need be in no source. */
function ownKinds(area: Area, draft: Workspace["draft"]) {
  return (draft.placedIn(area).guardians ?? []).map(({ count: _count, ...monster }) => monster);
}

/** A number that the GM gave to another room is refused. Those that were counted out make way. */
function renumber({ name, text }: Entry, area: Area, { draft, problems, notes }: Workspace): void {
  const number = readRoomLabel(text);
  if (number === null) return void problems.set(name, t("Stocking.Errors.RoomNumber"));
  const given = (room: Area) =>
    draft.surveyor.numbering.findLast(({ at }) => contains(room, at))?.number === number && room.number !== null;
  const words = { number: roomLabel(number) };
  if (draft.areas.some((other) => other.id !== area.id && given(other))) {
    return void problems.set(name, t("Stocking.Errors.NumberTaken", words));
  }
  const counted = draft.areas.filter((room) => room.number !== null).length;
  if (Number.isInteger(number) && number <= counted) notes.set(name, t("Stocking.NumberMoved", words));
  draft.surveyor.edit({ type: "renumber", at: area.center, number });
}

export function takeInput(workspace: Workspace, name: string, value: FieldValue): void {
  const [, field = "", subject = ""] = /^([^-]*)-?(.*)$/.exec(name) ?? [];
  const entry = { name, subject, text: String(value), checked: value === true };
  const [forLevel, forRoom] = [LEVEL_INPUTS[field], ROOM_INPUTS[field]];
  workspace.problems.delete(name);
  workspace.notes.delete(name);
  if (forLevel) forLevel(entry, workspace);
  else if (!forRoom) workspace.draft.typed.set(name, value);
  else if (workspace.selected) forRoom(entry, workspace.selected, workspace);
}
