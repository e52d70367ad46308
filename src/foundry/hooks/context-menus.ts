import { addMenuEntry } from "../compat.js";
import { guarded } from "../common/errors.js";
import { LAUNCHERS } from "./launchers.js";

export function offerInActorMenu(): void {
  Hooks.on("getActorContextOptions", (directory, entries) => {
    // The hook also fires in compendium windows, whose rows are not in the world.
    async function actorOn(row: HTMLElement) {
      const id = row.dataset.entryId ?? "";
      const collection: unknown = foundry.utils.getProperty(directory, "collection");
      const inPack = collection instanceof foundry.documents.collections.CompendiumCollection;
      return inPack ? await collection.getDocument(id) : game.actors.get(id);
    }

    for (const { icon, label, actorMenu, suitsGame = () => true } of LAUNCHERS) {
      if (!actorMenu) continue;
      const run = guarded(async (row: HTMLElement) => {
        const actor = await actorOn(row);
        if (actor instanceof Actor) await actorMenu(actor);
      });
      addMenuEntry(entries, { label, icon, visible: () => game.user.isGM && suitsGame(), run });
    }
  });
}

export function offerInSceneMenu(): void {
  // The navigation bar's rows name their scene differently from the sidebar's.
  const sceneOn = ({ dataset }: HTMLElement) => game.scenes.get(dataset.entryId ?? dataset.sceneId ?? "");

  Hooks.on("getSceneContextOptions", (_directory, entries) => {
    for (const { icon, label, sceneMenu, suitsScene = () => true } of LAUNCHERS) {
      if (!sceneMenu) continue;
      addMenuEntry(entries, {
        label,
        icon,
        visible(row) {
          const scene = sceneOn(row);
          return game.user.isGM && !!scene && suitsScene(scene);
        },
        run: guarded((row: HTMLElement) => {
          const scene = sceneOn(row);
          return scene && sceneMenu(scene);
        }),
      });
    }
  });
}
