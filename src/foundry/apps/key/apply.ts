import { hashText } from "../../../dice/random.js";
import type { Area } from "../../../rooms/area.js";
import type { LevelPlan } from "../../../stocking/plan.js";
import type { LevelId } from "../../compat.js";
import { requireGM } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { confirm } from "../window.js";
import { layOutRooms } from "../../commands/key/lay-out.js";
import { documentOf } from "../../world/key/made.js";
import { keyName } from "../../world/key/room-view.js";
import {
  inTurn,
  type KeyAddress,
  readStocking,
  reread,
  saveStocking,
  type Stocking,
  stockingsOn,
} from "../../records/key/record.js";
import { removeMade } from "../../commands/key/remove.js";
import { planStep } from "../../commands/key/steps.js";
import { writeLastStep } from "../../commands/key/write-step.js";

export interface KeyOrder extends Pick<Stocking, "dungeon" | "prefixed" | "regions" | "source"> {
  /** Null for rooms with no map. */
  scene: Scene | null;
  levelId: LevelId;
  plan: LevelPlan;
  /** Corridors too. A room's area has the room's id. */
  areas: Area[];
}

/** Writes a level's key. Resolves to null where the GM chooses to keep the key that is there. */
export function applyPlan({ scene, plan, ...order }: KeyOrder): Promise<Stocking | null> {
  requireGM();
  return inTurn(async () => {
    const newId = () => foundry.utils.randomID();
    const dungeon = order.dungeon.trim() || (scene?.name ?? t("Key.Unnamed"));
    const earlier = scene
      ? readStocking(scene, order.levelId)
      : stockingsOn(null).find((key) => key.dungeon === dungeon && key.rules.level === plan.rules.level);
    const stocking: Stocking = {
      ...order,
      id: earlier?.id ?? newId(),
      sceneId: scene?.id ?? null,
      dungeon,
      orderPrint: hashText(JSON.stringify([order, plan])),
      seed: plan.seed,
      rules: plan.rules,
      rooms: [],
      journalId: newId(),
      overviewId: newId(),
      tableId: newId(),
      listId: newId(),
      steps: [],
    };
    if (earlier && isRepeat(earlier, stocking)) {
      await writeLastStep(earlier);
      return earlier;
    }

    const inherited = earlier ? await makeWay(earlier) : [];
    if (!inherited) return null;
    stocking.rooms = await layOutRooms(stocking, plan.rooms);
    const step = planStep(stocking, "apply", stocking.rooms, []);
    step.made.push(...inherited);
    stocking.steps.push(step);
    await saveStocking(stocking);
    await writeLastStep(stocking);
    return stocking;
  });
}

function isRepeat(earlier: Stocking, { orderPrint }: Stocking): boolean {
  const [first, ...later] = earlier.steps;
  const intact = first && (!first.finished || game.journal.has(earlier.journalId));
  return earlier.orderPrint === orderPrint && later.length === 0 && !!intact;
}

/** Removes the key that is being replaced, but for its folders and actors, which pass to the new one. */
async function makeWay(earlier: Stocking) {
  if (!(await confirm(t("Key.Replace.Title"), t("Key.Replace.Question", { name: keyName(earlier) })))) return null;
  // A page that a restock rewrote is listed twice, and its later fingerprint is the one that holds.
  const made = [...new Map(earlier.steps.flatMap((step) => step.made).map((made) => [made.id, made])).values()];
  const inherited = made.filter((one) => ["Folder", "Actor"].includes(one.type) && documentOf(earlier, one));
  const going = made
    .filter((one) => !inherited.includes(one))
    .map(({ before, print, ...one }) => ({ ...one, print: before?.edited ? undefined : print }));
  return (await removeMade(earlier, going)) ? inherited : null;
}

export function finishApply(address: KeyAddress): Promise<void> {
  requireGM();
  return inTurn(() => writeLastStep(reread(address)));
}
