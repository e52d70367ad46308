import type { Operation } from "../../common/protocol.js";
import type { BaseDocument } from "./document.js";
import type { User } from "./user.js";

/** Foundry's default permissions. */
export function mayModify(user: User, action: Operation["action"], document: BaseDocument): boolean {
  if (user.isGM) return true;
  const { _source: source, parent } = document;
  const owns = document.testUserPermission(user, "OWNER");
  switch (document.documentName) {
    case "ChatMessage":
    case "Macro":
      return source.author === user.id;
    case "Setting":
      return source.user === user.id;
    case "User":
      return action === "update" && document === user;
    case "ActiveEffect":
    case "Item":
    case "JournalEntryPage":
    case "TableResult":
      return action === "update" ? owns : (parent?.testUserPermission(user, "OWNER") ?? false);
    case "Actor":
    case "Combatant":
    case "JournalEntry":
    case "RollTable":
    case "Token":
      return action === "update" && owns;
    default:
      return false;
  }
}
