import type { Key } from "../../records/key/key.js";
import { stampOn } from "./stamps.js";

export const FOLDER_TYPES = ["JournalEntry", "RollTable", "Actor"] as const;
export type FolderType = (typeof FOLDER_TYPES)[number];

/** The folder that we made for the dungeon, whatever it is called now, or else one of the GM's with its name. */
export function folderOf({ dungeon }: Pick<Key, "dungeon">, type: FolderType): Folder.Stored | undefined {
  const folders = game.folders.filter((folder) => folder.type === type);
  return (
    folders.find((folder) => stampOn(folder)?.owner === dungeon.id) ?? folders.find(({ name }) => name === dungeon.name)
  );
}
