import type { Area } from "../../../../rooms/area.js";
import { contains } from "../../../../rooms/geometry.js";
import { roomLabel } from "../../../../rooms/room-number.js";
import { difficultiesOf } from "../../../../stocking/budget.js";
import { CONTENTS } from "../../../../stocking/plan.js";
import { guardiansInWords } from "../../../../stocking/typed-guardians.js";
import { t } from "../../../common/i18n.js";
import { roomsOf } from "../../../world/key/keys.js";
import { money } from "../../../world/treasure/amounts.js";
import { markInWords } from "../../plan/marks.js";
import type { Draft } from "../draft.js";
import type { Workspace } from "../workspace.js";
import { areaInWords, useOf } from "./labels.js";

/** The selected area's own fields. */
export function editorView(workspace: Workspace) {
  const { draft, selected: area, step, cutting } = workspace;
  if (!area || (step !== "rooms" && step !== "key")) return {};
  const { guardians = [], hoard, ...placed } = draft.placedIn(area);
  const neighbours = area.neighbours.flatMap(({ id }) => workspace.areaOf(id) ?? []);
  return {
    area,
    placed,
    number: area.number && roomLabel(area.number),
    title: areaInWords(area, draft),
    stocked: !draft.plan && draft.key && roomsOf(draft.key).find(({ id }) => id === area.id),
    guardian: guardiansInWords(guardians),
    hoard: hoard && money(hoard.value, hoard.coinage),
    monsters: [...new Set(draft.supplies?.monsters.map(({ name }) => name))],
    previewed: step === "key" && choicesView(area, draft),
    shaping: step === "rooms" && !draft.surveyor.mapless && { isRoom: area.kind === "room", cutting },
    stairs: step === "rooms" && stairsView(area, draft),
    neighbours: neighbours.map((other) => ({
      id: other.id,
      label: areaInWords(other, draft),
      short: `${arrowTo(other, area)} ${other.number ? roomLabel(other.number) : t(`Stocking.Uses.${useOf(other)}`)}`,
    })),
  };
}

function choicesView(area: Area, draft: Draft) {
  const { rules } = draft.setUp;
  const difficulties = rules.choice === "budget" ? difficultiesOf(rules) : [];
  return {
    chosen: draft.changeIn(area),
    contents: CONTENTS.map((value) => ({ value, label: markInWords(value) })),
    difficulties: difficulties.map(({ name }) => ({ value: name, label: t("Stocking.Room.Fight", { name }) })),
    storied: !!draft.composed,
  };
}

function stairsView(area: Area, draft: Draft) {
  const { stairs } = draft.placedIn(area);
  const rooms = draft.areas.flatMap(({ id, number }) => (number && id !== area.id ? { id, number } : []));
  return {
    chosen: typeof stairs === "object" ? draft.areas.find((other) => contains(other, stairs))?.id : stairs,
    choices: [
      ...["up", "down"].map((value) => ({ value, label: t(`Stocking.Room.Stairs.${value}`) })),
      ...rooms
        .sort((a, b) => a.number - b.number)
        .map(({ id, number }) => ({ value: id, label: t("Stocking.Room.Stairs.to", { room: roomLabel(number) }) })),
    ],
  };
}

function arrowTo({ center: to }: Area, { center: from }: Area): string | undefined {
  return "→↘↓↙←↖↑↗".at(Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 4) / Math.PI));
}
