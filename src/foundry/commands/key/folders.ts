import type { Key } from "../../records/key/key.js";
import { folderOf, type FolderType } from "../../world/key/folders.js";
import { confirmWritten, KEEP_IDS, stamped } from "./documents.js";

export async function createFolders(key: Key, types: FolderType[]): Promise<void> {
  const { id: owner, name } = key.dungeon;
  const folders = types
    .filter((type) => !folderOf(key, type))
    .map((type) => stamped("Folder", { _id: foundry.utils.randomID(), name, type }, { owner }));
  if (folders.length > 0) await Folder.implementation.createDocuments(folders, KEEP_IDS);
  await confirmWritten({}, "Folder", folders);
}
