import { check } from "../../input.js";
import type { Hoard } from "../../treasure/hoard.js";
import { hoardSchema } from "../../treasure/schema.js";
import { guarded, requireGM } from "../errors.js";
import { t } from "../i18n.js";
import { loadTables } from "../tables/own-tables.js";
import { type Foe, groupsOf, selectedTokens, type Source } from "./foes.js";
import { fill } from "./window/request-actions.js";
import type { Session } from "./window/session.js";
import { TreasureWindow } from "./window/treasure-window.js";

export interface TreasureOptions {
  /** Each is one monster. Without actors or tokens, the selected tokens are used. */
  actors?: Actor.Implementation[];
  tokens?: Source[];
  /** A hoard to edit, save or hand out. */
  hoard?: Hoard;
}

let treasureWindow: TreasureWindow | undefined;

export async function openTreasure({ actors = [], tokens = [], hoard }: TreasureOptions = {}): Promise<void> {
  requireGM();
  const { session } = (treasureWindow ??= new TreasureWindow());
  const given = [...actors, ...tokens];
  const selected = groupsOf(selectedTokens());
  if (given.length > 0) await guarded(fill)(session, groupsOf(given));
  else if (!hoard && selected.length > 0) fill(session, selected);
  await show(treasureWindow, hoard && check(hoardSchema, hoard, "hoard"));
}

/** Opens the window with one more button, `label`, which gives the hoard to `take`. */
export async function askForHoard(
  label: string,
  owners: Foe | undefined,
  hoard: Hoard | undefined,
  take: (hoard: Hoard) => unknown,
): Promise<void> {
  const opened = (treasureWindow ??= new TreasureWindow());
  if (owners) {
    const key = foundry.utils.randomID();
    fill(opened.session, [{ key, count: owners.count }]);
    Object.assign(opened.session.typed, { [`name-${key}`]: owners.name, [`hd-${key}`]: `${owners.hd}` });
  }
  opened.session.result = undefined;
  await show(opened, hoard, { label, take: (chosen) => Promise.all([take(chosen), opened.close()]) });
}

async function show(opened: TreasureWindow, hoard?: Hoard, wanted?: Session["wanted"]): Promise<void> {
  const { session } = opened;
  if (hoard) session.result = { id: foundry.utils.randomID(), title: t("Treasure.Untitled"), hoard };
  session.wanted = wanted;
  session.tables = await loadTables();
  await opened.render({ force: true });
  opened.bringToFront();
  opened.element.querySelector<HTMLElement>('[name="roll"]')?.focus();
}
