// What Foundry checks, or gets wrong in silence, beyond a document's own schema.
import { CONST } from "../core/config.js";
import { isV14, session } from "../core/session.js";
import { violation } from "../core/violation.js";
import type { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";

const OSE = { Actor: ["character", "monster"], Item: ["item", "container", "weapon", "armor", "spell", "ability"] };

const TYPES: Record<string, Partial<Record<string, string[]>>> = {
  ose: OSE,
  "ose-dev": OSE,
  dnd5e: {
    Actor: ["character", "npc", "group", "encounter", "vehicle"],
    Item: "weapon equipment consumable tool loot container race background class subclass spell feat facility".split(
      " ",
    ),
  },
  shadowdark: {
    Actor: ["NPC", "Player", "Light"],
  },
  swade: {
    Actor: ["character", "npc", "group", "vehicle"],
    Item: "weapon armor shield gear consumable skill edge hindrance power ability action ancestry".split(" "),
  },
};

export const typesOf = (documentName: string): string[] | undefined => TYPES[session.system]?.[documentName];

function depthOf(folderId: unknown): number {
  const folder = collectionOf("Folder").get(folderId);
  return folder ? 1 + depthOf(folder._source.folder) : 0;
}

export function checkNewDocument({ documentName, _source: source, parent }: BaseDocument): void {
  if (typesOf(documentName)?.includes(String(source.type)) === false)
    violation(`"${source.type}" is no ${documentName} type in ${session.system}`);

  const folderType = collectionOf("Folder").get(source.folder)?._source.type;
  if (folderType && !parent && folderType !== (documentName === "Folder" ? source.type : documentName))
    violation(`a ${documentName} was put in a ${folderType} folder`);
  if (documentName === "Folder" && depthOf(source.folder) >= CONST.FOLDER_MAX_DEPTH)
    violation("folders nest at most four deep");

  if (isV14() && parent?.documentName === "Scene") {
    const missing = [source.level ?? source.levels ?? []]
      .flat()
      .find((id) => !parent.getEmbeddedDocument("Level", String(id)));
    if (missing) violation(`the ${documentName} is on the level "${missing}", which its scene does not have`);
  }
}
