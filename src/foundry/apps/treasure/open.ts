import * as v from "valibot";
import { check } from "../../../input.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { hoardSchema } from "../../../treasure/schema.js";
import { guarded, requireGM } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { loadChance } from "../../world/treasure/chance.js";
import { type ActorOrToken, listMonsters, type MonsterCount, selectedTokens } from "../../world/treasure/foes.js";
import { recall } from "./window/memory.js";
import { replaceMonsters } from "./window/request-actions.js";
import type { TreasureSession } from "./window/session.js";
import { TreasureWindow } from "./window/treasure-window.js";

export interface TreasureOptions {
  /** Each is one monster. Without actors or tokens, the selected tokens are used. */
  actors?: Actor.Implementation[];
  tokens?: ActorOrToken[];
  /** A hoard to edit, save or hand out. */
  hoard?: Hoard;
}

let treasureWindow: TreasureWindow | undefined;

const sources = v.optional(v.array(v.unknown()));
const optionsSchema = v.object({ actors: sources, tokens: sources, hoard: v.optional(hoardSchema) });

export async function openTreasure(options: TreasureOptions = {}): Promise<void> {
  requireGM();
  const { hoard } = check(optionsSchema, options, "options");
  const { session } = (treasureWindow ??= new TreasureWindow());
  const given = [...(options.actors ?? []), ...(options.tokens ?? [])];
  recall(session);
  // Monsters that cannot be used get a message, and the window still opens for typing.
  await guarded(() => {
    const groups = listMonsters(given.length > 0 || hoard ? given : selectedTokens());
    if (given.length + groups.length > 0) replaceMonsters(session, groups);
  })();
  await show(treasureWindow, hoard);
}

/** Opens the window with one more button, `label`, which gives the hoard to `take`. */
export async function askForHoard(
  label: string,
  owners: Pick<MonsterCount, "name" | "hd" | "count"> | undefined,
  hoard: Hoard | undefined,
  take: (hoard: Hoard) => unknown,
): Promise<void> {
  const opened = (treasureWindow ??= new TreasureWindow());
  recall(opened.session);
  if (owners) {
    const key = foundry.utils.randomID();
    replaceMonsters(opened.session, [{ key, count: owners.count }]);
    opened.session.typed.set(`name-${key}`, owners.name).set(`hd-${key}`, `${owners.hd}`);
  }
  opened.session.replaceResult();
  await show(opened, hoard, { label, take: (chosen) => Promise.all([take(chosen), opened.close()]) });
}

async function show(opened: TreasureWindow, hoard?: Hoard, wanted?: TreasureSession["wanted"]): Promise<void> {
  const { session } = opened;
  if (hoard) session.replaceResult({ id: foundry.utils.randomID(), title: t("Treasure.Untitled"), hoard });
  session.wanted = wanted;
  session.chance = await loadChance();
  await opened.render({ force: true });
  opened.bringToFront();
  opened.element.querySelector<HTMLElement>('[name="roll"]')?.focus();
}

/** A token that is one of several selected stands for them all. */
export function openForToken(token: TokenDocument.Implementation): Promise<void> {
  return openTreasure({ tokens: selectedTokens().includes(token) ? selectedTokens() : [token] });
}
