import { newSeed } from "../../../../dice/random.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { loadChance } from "../../../world/treasure/chance.js";
import { likenessOf, type ListedMonster, listMonsters, selectedTokens } from "../../../world/treasure/foes.js";
import { openSettings } from "../../settings/settings-window.js";
import { METHOD_FORMS } from "../methods/index.js";
import type { WindowAction } from "./action.js";
import { remember } from "./memory.js";
import { readRequest } from "./request.js";
import type { TreasureSession } from "./session.js";

/** Puts these monsters in place of the listed ones, and lets them choose the fields that follow from them. */
export function replaceMonsters(session: TreasureSession, groups: ListedMonster[]): void {
  if (groups.length === 0) throw new UserError(t("Treasure.Errors.NoMonsters"));
  const inWords = (listed: ListedMonster[]) => listed.map((row) => `${row.count} ${likenessOf(row) ?? row.key}`).join();
  session.typed.delete("level");
  if (inWords(groups) === inWords(session.groups)) return;
  for (const name of ["style", "rank", "faces"]) session.typed.delete(name);
  if (session.typed.get("found") === "unguarded") session.typed.set("found", "lair");
  Object.assign(session, { groups, insisting: false });
  // A hoard that is not saved stays in sight until the next roll.
  if (session.result?.saved) session.replaceResult();
  else if (session.result) session.result.outdated = true;
}

const roll: WindowAction = async (session) => {
  session.chance = await loadChance();
  session.insisting = true;
  const { ask, plan, roll } = readRequest(session);
  const rolled = roll();
  if (!plan || !rolled) return { problems: ask.problems };

  const title = plan.owners ? t("Treasure.Of", { owners: plan.owners }) : t("Treasure.Untitled");
  const ownTitle = (session.result?.saved ?? session.result?.outdated) ? undefined : session.result?.ownTitle;
  const [id, [request], { tallyPoints }] = [foundry.utils.randomID(), plan.samples(), plan];
  session.replaceResult({ ...rolled, id, title: ownTitle ?? title, ownTitle, request, tallyPoints });
  Object.assign(session, { insisting: false, nextSeed: newSeed() });
  await remember(session);
  return { parts: ["result"] };
};

export const REQUEST_ACTIONS: Record<string, WindowAction> = {
  roll,
  async rerollAll(session, button) {
    session.typed.set("seed", "");
    return roll(session, button);
  },
  reuseSeed(session) {
    session.typed.set("seed", session.result?.hoard.seed ?? "");
    return { focus: "seed" };
  },
  useSelected(session) {
    replaceMonsters(session, listMonsters(selectedTokens()));
    if (session.result?.outdated) session.replaceResult();
    return { parts: ["request", "result"] };
  },
  previous(session) {
    // Going back loses nothing either: the hoard that was shown comes round again last.
    const { result, earlier } = session;
    session.result = earlier.pop() ?? result;
    if (result && result !== session.result) earlier.unshift(result);
    return { parts: ["result"], focus: "previous" };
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
    session.typed.set("compare", !session.typed.get("compare"));
    await remember(session);
    return { parts: ["forecast"], focus: "compare" };
  },
  async settings(session) {
    await openSettings(METHOD_FORMS.get(readRequest(session).method)?.options);
    return {};
  },
};
