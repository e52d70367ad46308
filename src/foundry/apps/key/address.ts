// A page's markers name their key first and their room last, and read the rest when they are drawn or pressed.
import { t } from "../../common/i18n.js";
import { findKey, roomOn } from "../../world/key/keys.js";

export function addressIn(argument: string) {
  const [keyId = "", ...rest] = argument.split("-");
  return { keyId, pageId: rest.pop() ?? "", detail: rest.pop() || undefined };
}

export function roomAt(argument: string) {
  const { keyId, pageId } = addressIn(argument);
  const key = findKey(keyId);
  return key && roomOn(key, pageId);
}

/** What a page says of a room holds only until that room is cleared or restocked. */
export function changeSince(argument: string): string {
  const room = roomAt(argument);
  const restocked = room?.restock !== addressIn(argument).detail;
  return room && (restocked || room.cleared) ? ` ${t(`Key.Since.${restocked ? "restocked" : "cleared"}`)}` : "";
}
