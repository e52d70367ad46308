// What each field of the stocking window does to the draft. Any other field belongs to the set-up.
import { LIMITS } from "../../../input.js";
import { BESTIARY } from "../../../monsters/bestiary.js";
import type { Area } from "../../../rooms/area.js";
import { findMonster } from "../../../stocking/choose-monsters.js";
import { CONTENTS } from "../../../stocking/plan.js";
import { countedName } from "../../../stocking/typed.js";
import { t } from "../../common/i18n.js";
import { number } from "../../records/options.js";
import { readField } from "../forms/fields.js";
import type { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { ORIGINS } from "./survey.js";

interface Entry {
  name: string;
  value: string;
  checked: boolean;
}

const HIGHEST_NUMBER = 9999;

function wholeNumberIn({ name, value }: Entry, most: number, { problems }: Desk): number | undefined {
  const typed = readField(name, number(1, 1, most), value, problems);
  return problems.has(name) ? undefined : typed;
}

const LEVEL_INPUTS: Record<string, (entry: Entry, desk: Desk) => void> = {
  mapLevel({ value }, desk) {
    const { scene, usualSource, typed, seed } = desk.draft;
    desk.draft = Object.assign(new Draft(scene, value, usualSource), { typed, seed });
  },
  seed({ value }, { draft }) {
    draft.seed = value.trim() || undefined;
  },
  from({ value }, { draft: { survey } }) {
    survey.from = ORIGINS.find((origin) => origin === value) ?? survey.from;
  },
  detail({ value }, { draft: { survey } }) {
    survey.detail = Number(value);
  },
  count(entry, desk) {
    desk.draft.survey.count = wholeNumberIn(entry, LIMITS.rooms, desk) ?? desk.draft.survey.count;
  },
  mark({ value, checked }, { draft: { survey } }) {
    survey.unticked = checked ? survey.unticked.filter((id) => id !== value) : [...survey.unticked, value];
  },
  include({ value, checked }, desk) {
    const area = desk.areaOf(value);
    if (area) desk.draft.edit({ type: checked ? "include" : "drop", at: area.center });
  },
};

const ROOM_INPUTS: Record<string, (entry: Entry, area: Area, desk: Desk) => void> = {
  roomName: ({ value }, { center }, { draft }) => draft.edit({ type: "rename", at: center, name: value }),
  roomNumber(entry, { center }, desk) {
    const number = wholeNumberIn(entry, HIGHEST_NUMBER, desk);
    if (number) desk.draft.edit({ type: "renumber", at: center, number });
  },
  contents({ value }, area, { draft }) {
    if (draft.wishFor(area)?.reserved) draft.wish(area, { reserved: false });
    draft.change(area.id, { contents: CONTENTS.find((contents) => contents === value), locked: undefined });
  },
  reserved: ({ checked }, area, { draft }) => draft.wish(area, { reserved: checked }),
  lair: ({ checked }, area, { draft }) => draft.wish(area, { lair: checked }),
  note: ({ value }, area, { draft }) => draft.wish(area, { note: value }),
  guardian({ name, value }, area, { draft, problems }) {
    const { count, words } = countedName(value);
    const known = [draft.wishFor(area)?.guardian ?? [], draft.monsters].flat();
    const monster = findMonster(words, known) ?? findMonster(words, BESTIARY);
    if (!value.trim()) draft.wish(area, { guardian: undefined });
    else if (!monster) problems.set(name, t("Stocking.Errors.Guardian"));
    else if (typeof count === "string" || count < 1 || count > LIMITS.monsters)
      problems.set(name, t("Stocking.Errors.Guards", LIMITS));
    else draft.wish(area, { guardian: { ...monster, count } });
  },
};

export function takeInput(desk: Desk, control: HTMLInputElement): void {
  // Each row's checkbox has a name of its own, so that it keeps the focus when the list is drawn again.
  const name = control.name.replace(/-.*/, "");
  const entry = { name, value: control.value, checked: control.checked };
  const [forLevel, forRoom] = [LEVEL_INPUTS[name], ROOM_INPUTS[name]];
  desk.problems.delete(name);
  if (forLevel) forLevel(entry, desk);
  else if (!forRoom) desk.draft.typed[name] = control.type === "checkbox" ? control.checked : control.value;
  else if (desk.selected) forRoom(entry, desk.selected, desk);
}
