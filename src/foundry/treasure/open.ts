import { check } from "../../input.js";
import type { Hoard } from "../../treasure/hoard.js";
import { hoardSchema } from "../../treasure/schema.js";
import { guarded, requireGM } from "../errors.js";
import { t } from "../i18n.js";
import { loadTables } from "../tables/own-tables.js";
import { groupsOf, selectedTokens, type Source } from "./foes.js";
import { fill } from "./window/request-actions.js";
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
  treasureWindow ??= new TreasureWindow();
  const { session } = treasureWindow;
  const given = [...actors, ...tokens];
  if (given.length > 0) await guarded(fill)(session, given);
  else if (!hoard && groupsOf(selectedTokens()).length > 0) fill(session, selectedTokens());
  if (hoard) {
    const title = t("Treasure.Untitled");
    session.result = { id: foundry.utils.randomID(), title, hoard: check(hoardSchema, hoard, "hoard") };
  }
  session.tables = await loadTables();
  await treasureWindow.render({ force: true });
  treasureWindow.element.querySelector<HTMLElement>('[name="roll"]')?.focus();
}
