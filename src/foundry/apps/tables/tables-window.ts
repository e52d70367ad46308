import { kindOfSlot } from "../../../tables/rows.js";
import { isSlot, type Slot, SLOTS } from "../../../tables/slots.js";
import { send } from "../../commands/send.js";
import { guarded, messageOf, UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { ownTables } from "../../records/tables/own-tables.js";
import { listTables, tableAt } from "../../world/tables/own-tables.js";
import { readingOf, watchReadings } from "../../world/tables/readings.js";
import { isSecondClick } from "../button.js";
import { closestTo } from "../closest.js";
import { chooseOne } from "../dialogs.js";
import { FormWindow } from "../forms/form-window.js";
import { openSheet, showWindow } from "../show-window.js";
import { doubterOf } from "./doubts.js";
import { openReading } from "./reading-window.js";

const GROUPS = {
  Goods: /^goods/,
  Magic: /^magic|^artefacts/,
  Powers: /^powers/,
  Monsters: /^monsters/,
  Rooms: /^(?!goods|magic|artefacts|powers|monsters)/,
};

export class HoardwrightTables extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-tables",
    window: { title: "HOARDWRIGHT.Tables.Title", icon: "fa-solid fa-table-list" },
    position: { width: 700, height: 620 },
    actions: {
      copy: onSlot(async (slot) => showTable({ uuid: await send("copyTable", { slot }), name: "" })),
      choose: onSlot(async (slot) => {
        const uuid = await chooseTable(t(`Tables.Slots.${slot}`));
        if (uuid) await send("useTable", { slot, uuid });
      }),
      // A level's source of monsters and its wandering table are in use too, and fill no slot.
      readMonsters: guarded(async () => {
        const uuid = await chooseTable(t("Tables.Groups.Monsters"));
        if (uuid) await openReading(uuid, "monsters");
      }),
      show: onSlot((slot) => showTable(tableIn(slot))),
      reading: onSlot((slot) => openReading(tableIn(slot).uuid, kindOfSlot(slot))),
      reset: onSlot((slot) => send("useTable", { slot, uuid: null })),
    },
  };

  static override PARTS = { slots: { template: templatePath("tables/slots"), scrollable: [""] } };

  protected override readonly follows = [ownTables.watch, watchReadings];

  protected override async _prepareContext() {
    const chosen = ownTables.read();
    const viewOf = async (slot: Slot) => ({
      slot,
      title: t(`Tables.Slots.${slot}`),
      own: chosen[slot] && (await stateOf(slot, chosen[slot])),
    });
    const slots = await Promise.all(SLOTS.map(viewOf));
    const groups = Object.entries(GROUPS).map(([group, pattern]) => ({
      title: t(`Tables.Groups.${group}`),
      slots: slots.filter(({ slot }) => pattern.test(slot)),
    }));
    return { groups };
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>) {
    await super._onRender(...args);
    this.acceptDrops("[data-slot]", async ({ uuid }, { target }) => {
      const slot = slotAt(target);
      if (slot) await send("useTable", { slot, uuid });
    });
  }

  protected read(): void {}
}

async function stateOf(slot: Slot, own: { uuid: string; name: string }) {
  try {
    const kind = kindOfSlot(slot);
    const { name, problem, results, skipped } = await readingOf(await tableAt(own), kind);
    const doubtAbout = await doubterOf(kind);
    const doubts = results.filter((result) => !result.problem && doubtAbout(result)).length + skipped.length;
    return { name, problem, doubts: doubts > 0 && tCount("Tables.Doubts", doubts) };
  } catch (error) {
    return { name: own.name, problem: messageOf(error) };
  }
}

function slotAt(target: EventTarget | null): Slot | undefined {
  const slot = closestTo(target, "[data-slot]")?.dataset.slot ?? "";
  return isSlot(slot) ? slot : undefined;
}

function onSlot(action: (slot: Slot) => Promise<unknown>) {
  return guarded(async (event: MouseEvent, target: HTMLElement) => {
    const slot = slotAt(target);
    if (slot && !isSecondClick(event)) await action(slot);
  });
}

const tableIn = (slot: Slot) => ownTables.read()[slot] ?? { uuid: "", name: "" };

async function chooseTable(title: string): Promise<string | undefined> {
  const tables = listTables();
  if (tables.length === 0) throw new UserError(t("Tables.NoneInWorld"));
  return (await chooseOne(title, t("Tables.ChooseLabel"), tables, ({ label }) => label))?.uuid;
}

async function showTable(table: { uuid: string; name: string }): Promise<void> {
  const { sheet } = await tableAt(table);
  if (sheet) await openSheet(sheet);
}

export const openTables = () => showWindow(HoardwrightTables);
