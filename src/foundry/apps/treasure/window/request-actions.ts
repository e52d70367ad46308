import { newSeed } from "../../../../dice/random.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { openSettings } from "../../settings/settings-window.js";
import { loadTables } from "../../../world/tables/own-tables.js";
import { type Group, groupsOf, selectedTokens } from "../../../world/treasure/foes.js";
import { METHOD_FORMS } from "../methods/index.js";
import type { Action } from "./action.js";
import { readRequest } from "./request.js";
import { remember, type Session } from "./session.js";

/** Puts these monsters in place of the listed ones, and lets them choose the fields that follow from them. */
export function fill(session: Session, groups: Group[]): void {
  if (groups.length === 0) throw new UserError(t("Treasure.Errors.NoMonsters"));
  const inWords = (listed: Group[]) => JSON.stringify(listed.map(({ key, facts, count }) => [facts ?? key, count]));
  if (inWords(groups) === inWords(session.groups)) return;
  for (const name of ["style", "rank", "faces"]) Reflect.deleteProperty(session.typed, name);
  if (session.typed.found === "unguarded") session.typed.found = "lair";
  Object.assign(session, { groups, result: undefined, insisting: false });
}

const roll: Action = async (session) => {
  session.tables = await loadTables();
  session.insisting = true;
  const { ask, plan, roll } = readRequest(session);
  const rolled = roll();
  if (!plan || !rolled) return { problems: ask.problems };

  const title = plan.owners ? t("Treasure.Of", { owners: plan.owners }) : t("Treasure.Untitled");
  const ownTitle = session.result?.saved ? undefined : session.result?.ownTitle;
  session.result = { ...rolled, id: foundry.utils.randomID(), title: ownTitle ?? title, ownTitle, spend: plan.spend };
  Object.assign(session, { insisting: false, nextSeed: newSeed() });
  await remember(session);
  return { parts: ["result"] };
};

export const REQUEST_ACTIONS: Record<string, Action> = {
  roll,
  async rerollAll(session, button) {
    session.typed.seed = "";
    return roll(session, button);
  },
  reuseSeed(session) {
    session.typed.seed = session.result?.hoard.seed ?? "";
    return { focus: "seed" };
  },
  useSelected(session) {
    fill(session, groupsOf(selectedTokens()));
    return { parts: ["request", "result"] };
  },
  addRow(session) {
    const key = foundry.utils.randomID();
    session.groups.push({ key, count: 1 });
    return { parts: ["request"], focus: `name-${key}` };
  },
  removeRow(session, { dataset }) {
    session.groups = session.groups.filter(({ key }) => key !== dataset.key);
    return { parts: ["request"], focus: "addRow" };
  },
  async press(session, button) {
    await readRequest(session).ask.handlers.get(button.getAttribute("name") ?? "")?.();
    return {};
  },
  async compare(session) {
    session.typed.compare = !session.typed.compare;
    await remember(session);
    return { parts: ["forecast"], focus: "compare" };
  },
  async settings(session) {
    await openSettings(METHOD_FORMS.get(readRequest(session).method)?.options);
    return {};
  },
};
