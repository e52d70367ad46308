import { showWindow } from "../show-window.js";
import { BUILT_IN, type Slot } from "../../../tables/slots.js";
import { documentAt } from "../../common/documents.js";
import { guarded, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { chooseOne, ModuleWindow } from "../window.js";
import { copyIntoWorld, isSlot, ownTables, readOwnTable, useTable } from "../../world/tables/own-tables.js";

const GROUPS = {
  Goods: /^goods/,
  Magic: /^magic|^artefacts/,
  Powers: /^powers/,
  Monsters: /^monsters/,
  Rooms: /^(?!goods|magic|artefacts|powers|monsters)/,
};

export class HoardwrightTables extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-tables",
    window: { title: "HOARDWRIGHT.Tables.Title", icon: "fa-solid fa-table-list" },
    position: { width: 640, height: 620 },
    actions: {
      copy: onSlot(async (slot) => (await copyIntoWorld(slot)).sheet?.render(true)),
      choose: onSlot(chooseTable),
      show: onSlot(showTable),
      reset: onSlot((slot) => useTable(slot, null)),
    },
  };

  static override PARTS = { slots: { template: templatePath("tables/slots"), scrollable: [""] } };

  protected override async _prepareContext() {
    const chosen = ownTables.read();
    const viewOf = async (slot: Slot) => ({
      slot,
      title: t(`Tables.Slots.${slot}`),
      own: chosen[slot] && (await readOwnTable(slot, chosen[slot])),
    });
    const slots = await Promise.all(Object.keys(BUILT_IN).filter(isSlot).map(viewOf));
    const groups = Object.entries(GROUPS).map(([group, pattern]) => ({
      title: t(`Tables.Groups.${group}`),
      slots: slots.filter(({ slot }) => pattern.test(slot)),
    }));
    return { groups };
  }

  protected override async _onRender() {
    this.acceptDrops("[data-slot]", async ({ uuid }, { target }) => {
      const slot = slotAt(target);
      if (slot) await useTable(slot, (await documentAt(uuid)) ?? undefined);
      await this.render();
    });
  }
}

function slotAt(target: EventTarget | null): Slot | undefined {
  const row = target && "closest" in target && typeof target.closest === "function" && target.closest("[data-slot]");
  const slot = String(row?.dataset?.slot);
  return isSlot(slot) ? slot : undefined;
}

function onSlot(action: (slot: Slot) => Promise<unknown>) {
  return guarded(async function (this: HoardwrightTables, _event: Event, target: HTMLElement) {
    const slot = slotAt(target);
    // A second click would make a second copy.
    if (!slot || target.ariaBusy) return;
    target.ariaBusy = "true";
    try {
      await action(slot);
    } finally {
      await this.render();
    }
  });
}

async function chooseTable(slot: Slot): Promise<void> {
  if (game.tables.size === 0) throw new UserError(t("Tables.NoneInWorld"));
  const tables = game.tables.contents.toSorted((a, b) => a.name.localeCompare(b.name));
  const table = await chooseOne(t(`Tables.Slots.${slot}`), t("Tables.ChooseLabel"), tables, ({ name }) => name);
  if (table) await useTable(slot, table);
}

async function showTable(slot: Slot): Promise<void> {
  const table = await documentAt(ownTables.read()[slot]?.uuid ?? "");
  if (table instanceof RollTable) await table.sheet?.render(true);
}

export const openTables = () => showWindow(HoardwrightTables);
