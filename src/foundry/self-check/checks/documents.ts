import { gmOnly, written } from "../../common/documents.js";
import { backgroundOf, currentLevel, regionOnLevel, viewedLevelIsKnown, withBackground } from "../../compat.js";
import { trialMark } from "../../records/scratch.js";
import type { SelfChecks } from "../check.js";
import { ICON, makePage, makeScene } from "../scratch.js";

export const DOCUMENT_CHECKS: SelfChecks = {
  async PreUpdate(scratch) {
    const page = await makePage(scratch, "");
    const hook = Hooks.on("preUpdateJournalEntryPage", (updated, changes) => {
      if (updated.id === page.id) foundry.utils.mergeObject(changes, { sort: 7 });
    });
    await page.update({ text: { content: "<p>1</p>" } }).finally(() => Hooks.off("preUpdateJournalEntryPage", hook));
    return page.sort === 7;
  },

  async EndedCombat(scratch) {
    const scene = await scratch.shared(makeScene);
    const combatants = [{ name: scratch.name, hidden: true }];
    const combat = written(await Combat.implementation.create({ scene: scene.id, combatants }));
    let seen = 0;
    const hook = Hooks.on("deleteCombat", (ended) => {
      if (ended.id === combat.id) seen = ended.combatants.size;
    });
    await combat.delete().finally(() => Hooks.off("deleteCombat", hook));
    return seen === 1;
  },

  async Folder({ name }) {
    const folder = written(await Folder.implementation.create({ name, type: "JournalEntry" }));
    const journal = written(await JournalEntry.implementation.create({ name, folder: folder.id }));
    await Folder.implementation.deleteDocuments([folder.id]);
    return game.journal.has(journal.id);
  },

  async Copy({ name }) {
    const pages = [{ name, flags: trialMark.flags(name) }];
    const data = { name, ownership: gmOnly(), flags: trialMark.flags(name), pages };
    const original = written(await JournalEntry.implementation.create(data));
    const copies = [original.clone().toObject(), original.toCompendium(null)];
    const isMarked = (document?: { flags?: object }) => !!document && trialMark.read(document) === name;
    return copies.every(
      (copy) => isMarked(copy) && isMarked(copy.pages.find(({ _id }) => original.pages.has(_id ?? ""))),
    );
  },

  async Region(scratch) {
    const scene = await scratch.shared(makeScene);
    const shapes = [{ type: "polygon" as const, points: [500, 500, 600, 500, 600, 600, 500, 600] }];
    const data = { name: scratch.name, shapes, ...regionOnLevel(currentLevel(scene)) };
    await scene.createEmbeddedDocuments("Region", [data]);
    const region = written(scene.regions.getName(scratch.name));
    const isPlaced = region.testPoint({ x: 550, y: 550, elevation: 0 });
    await region.delete();
    return isPlaced;
  },

  ViewedLevel: async () => viewedLevelIsKnown(),

  /** The scene is never saved, because Foundry would write a thumbnail of it to the disk. */
  async Picture({ name }) {
    const scene = new Scene.implementation({ name, ...withBackground(ICON) });
    return backgroundOf(scene, currentLevel(scene)) === ICON;
  },
};
