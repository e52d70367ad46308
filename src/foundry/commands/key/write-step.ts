import { written } from "../../common/documents.js";
import { messageOf, notify, UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { CREATE, rewritePages } from "./create.js";
import { documentOf, fingerprint } from "../../world/key/made.js";
import { MADE_TYPES, saveStocking, type Step, type Stocking } from "../../records/key/record.js";

/** Writes whatever the last step still lacks: one batch for each type of document, and then the record. */
export async function writeLastStep(stocking: Stocking): Promise<void> {
  const step = stocking.steps.at(-1);
  if (!step || step.finished) return;
  // Only what this attempt writes is known to be free of the GM's edits.
  const ours = step.made.filter((made) => !made.before && !documentOf(stocking, made));
  const record = (finished: boolean) => {
    for (const made of ours) made.print = fingerprint(stocking, made);
    step.finished = finished;
    return saveStocking(stocking);
  };

  const progress = ui.notifications.info(t("Key.Writing"), { progress: true, console: false });
  try {
    for (const [i, type] of MADE_TYPES.entries()) {
      const wanted = ours.filter((made) => made.type === type && !documentOf(stocking, made));
      const sent = wanted.length > 0 ? await CREATE[type](stocking, wanted) : [];
      for (const { _id } of sent) written(documentOf(stocking, { type, id: _id }));
      progress.update({ pct: (i + 1) / (MADE_TYPES.length + 1) });
    }
    ours.push(...(await rewritePages(stocking, step)));
    await record(true);
  } catch (error) {
    // Should this fail too, the step is still on record, and undoing it costs only a question.
    await record(false).catch(console.warn);
    throw new UserError(t("Key.Failed", { cause: messageOf(error) }), { cause: error });
  } finally {
    progress.remove();
  }
  tellOfMissingTokens(stocking, step);
}

function tellOfMissingTokens({ sceneId, rooms }: Stocking, { action, replaced }: Step): void {
  if (!sceneId) return;
  const restocked = new Set(replaced.map(({ id }) => id));
  const names = new Map([
    ["Key.NoActor", new Set<string>()],
    ["Key.NoFloor", new Set<string>()],
  ]);
  for (const { id, monsters, tokens } of rooms) {
    for (const { name, count, uuid = "" } of action === "apply" || restocked.has(id) ? monsters : []) {
      if (tokens.length < count) names.get(uuid ? "Key.NoFloor" : "Key.NoActor")?.add(name);
    }
  }
  for (const [message, monsters] of names) {
    if (monsters.size > 0) notify("warn", t(message, { names: listInWords([...monsters]) }));
  }
}
