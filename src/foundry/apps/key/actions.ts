// What a GM can do to a key, from its pages or from the stocking window. Each asks what it must, and then sends.
import type { KeyOrder } from "../../commands/key/apply.js";
import type { EditedQuestion } from "../../commands/key/remove.js";
import { send } from "../../commands/send.js";
import { renderStored } from "../../common/html.js";
import { listInWords, t } from "../../common/i18n.js";
import { currentLevel, type LevelId } from "../../compat.js";
import { oldSceneKeys } from "../../records/key/format-1.js";
import type { Key } from "../../records/key/key.js";
import { levelsFollowing } from "../../world/key/dungeons.js";
import { findKey, keyName, requireKey, roomsOf, sceneOf } from "../../world/key/keys.js";
import { confirm } from "../dialogs.js";
import { tellNews } from "../news.js";

const MOST_LISTED = 12;

/** Resolves to null where the GM chooses to keep the key that is there. */
export async function applyPlan(order: KeyOrder): Promise<Key | null> {
  let answers: { replacing?: string; discard?: string[] } = {};
  for (;;) {
    const result = await whileWriting(send("applyKey", { ...order, ...answers }));
    if (!("ask" in result)) return requireKey(tellNews(result).keyId);
    if (result.ask === "replace") {
      const { name, replacing } = result;
      const question = name ? t("Key.Replace.Question", { name }) : t("Key.Replace.Leftovers");
      if (!(await confirm(t("Key.Replace.Title"), question, ...looseEnds(findKey(replacing))))) return null;
      answers = { replacing };
    } else {
      answers.discard = await askAboutEdits(result);
      if (!answers.discard) return null;
    }
  }
}

export async function runFinish({ id }: Key): Promise<void> {
  tellNews(await whileWriting(send("finishKey", { keyId: id })));
}

/** The GM who was writing the key may have left, and told nobody. Resolves to whether it is now whole. */
async function offerToFinish(key: Key): Promise<boolean> {
  const agreed = await confirm(t("Key.Finish.Title"), t("Key.Finish.Question", { name: keyName(key) }));
  if (agreed) await runFinish(key);
  return agreed;
}

export async function runRestock(key: Key): Promise<void> {
  if (key.unfinished) await offerToFinish(key);
  else tellNews(await whileWriting(send("restockKey", { keyId: key.id })));
}

export async function askToUndo(key: Key): Promise<void> {
  const order = { keyId: key.id, restock: key.restocks.at(-1) };
  const question = t(`Key.UndoQuestion.${order.restock ? "restock" : "apply"}`, { name: keyName(key) });
  if (!(await confirm(t("Key.Buttons.Undo"), question, ...(order.restock ? [] : looseEnds(key))))) return;
  let result = await send("undoKey", order);
  if ("ask" in result) {
    const discard = await askAboutEdits(result);
    if (discard) result = await send("undoKey", { ...order, discard });
  }
  if (!("ask" in result)) tellNews(result);
}

export async function askToAttach(key: Key, scene: Scene, levelId: LevelId = currentLevel(scene)): Promise<void> {
  const former = sceneOf(key);
  const question = t("Key.Attach.Question", { name: keyName(key), scene: scene.name, former: former?.name ?? "" });
  if (former && former.id !== scene.id && !(await confirm(t("Key.Buttons.Attach"), question))) return;
  tellNews(await send("attachKey", { keyId: key.id, sceneId: scene.id ?? "", levelId }));
}

export async function tickCleared(key: Key, roomId: string, cleared: boolean): Promise<void> {
  const room = roomsOf(key).find(({ id }) => id === roomId);
  if (room) await send("markCleared", { keyId: key.id, pageId: room.pageId, cleared });
}

export async function revealTokens(key: Key, tokens: { id: string }[], fight: boolean): Promise<void> {
  const tokenIds = tokens.map(({ id }) => id);
  const areMissing = !tokenIds.some((id) => sceneOf(key)?.tokens.has(id));
  if (key.unfinished && areMissing && !(await offerToFinish(key))) return;
  // The party may be playing on a copy of the key's scene.
  const scene = tokenIds.some((id) => canvas.scene?.tokens.has(id)) ? canvas.scene : undefined;
  tellNews(await send("revealMonsters", { sceneId: scene?.id ?? key.sceneId, tokenIds, fight }));
}

/** For a scene whose key is still as the first release stored it, because its upgrade was interrupted. */
export async function upgradeIfDue(scene: Scene | null): Promise<void> {
  if (scene && oldSceneKeys.read(scene)) await send("upgradeKeys", {});
}

/** What a GM should know before this key goes. */
function looseEnds(key?: Key): string[] {
  const below = key ? levelsFollowing(key) : [];
  return below.length > 0 ? [t("Key.SpokenOf", { names: listInWords(below.map(keyName)) })] : [];
}

async function whileWriting<Result>(writing: Promise<Result>): Promise<Result> {
  const progress = ui.notifications.info(t("Key.Writing"), { progress: true, console: false });
  return writing.finally(() => progress.remove());
}

/** Resolves to the ids of the edited documents that are to go, or to nothing where the GM calls it off. */
async function askAboutEdits({ edited }: EditedQuestion): Promise<string[] | undefined> {
  const listed = edited.slice(0, MOST_LISTED).map(({ type, name }) => ({ kind: t(`Key.Types.${type}`), name }));
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: t("Key.Edited.Title") },
    content: await renderStored("key/edited", { listed, more: edited.length - listed.length }),
    buttons: [
      { action: "keep", label: t("Key.Edited.Keep"), default: true },
      { action: "all", label: t("Key.Edited.All") },
      { action: "cancel", label: t("Key.Edited.Cancel") },
    ],
  });
  return answer === "all" ? edited.map(({ id }) => id) : answer === "keep" ? [] : undefined;
}
