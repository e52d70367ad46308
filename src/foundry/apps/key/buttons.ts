import { send } from "../../commands/send.js";
import { guarded } from "../../common/errors.js";
import { linesOf } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { findKey, requireKey, requireRoom } from "../../world/key/keys.js";
import { drawnAsButton, iconButton } from "../button.js";
import { checkLevel } from "../wandering/check.js";
import { askToUndo, revealTokens, runRestock } from "./actions.js";
import { addressIn, changeSince, roomAt } from "./address.js";
import { byKeyboard } from "./by-keyboard.js";
import { printKey, saveKeyAsMarkdown } from "./paper.js";
import { drawKeyPlan } from "./plan.js";
import { openClue, openRoomTreasure } from "./room-treasure.js";

const keyIn = (argument: string) => requireKey(addressIn(argument).keyId);

const reveal = (fight: boolean) => async (argument: string) => {
  const key = keyIn(argument);
  await revealTokens(key, requireRoom(key, addressIn(argument).pageId).tokens, fight);
};

const printButton = (argument: string) =>
  iconButton("fa-print", t("Key.Buttons.Print"), () => printKey(keyIn(argument)));
const markdownButton = (argument: string) =>
  iconButton("fa-file-arrow-down", t("Key.Buttons.Markdown"), () => saveKeyAsMarkdown(keyIn(argument)));

/** The words in the box as the page now has them, without what the GM has marked secret. */
function wordsAround(element: HTMLElement): string[] {
  const box = element.ownerDocument.createElement("div");
  box.append(element.closest("blockquote")?.cloneNode(true) ?? "");
  for (const left of box.querySelectorAll(".hoardwright-marker, .secret")) left.remove();
  return linesOf(box.innerHTML);
}

export const KEY_MARKERS = byKeyboard({
  "read-aloud": (element, argument) =>
    drawnAsButton("fa-eye", async () => {
      const [onPage, room] = [wordsAround(element), roomAt(argument)];
      const paragraphs = onPage.length > 0 ? onPage : [room?.description ?? room?.dressing ?? []].flat();
      await send("readAloud", { paragraphs });
    })(element, argument),

  reaction: drawnAsButton("fa-comments", (argument) => send("rollReaction", addressIn(argument))),
  morale: drawnAsButton("fa-flag", (argument) => send("rollMorale", addressIn(argument))),
  reveal: drawnAsButton("fa-ghost", reveal(false)),
  fight: drawnAsButton("fa-shield-halved", reveal(true)),

  "room-treasure": drawnAsButton("fa-coins", (argument) => {
    const { keyId, pageId } = addressIn(argument);
    return openRoomTreasure(keyId, pageId);
  }),

  handout: drawnAsButton("fa-hand-holding", (argument) => {
    const { keyId, pageId, detail } = addressIn(argument);
    return openClue(keyId, pageId, Number(detail));
  }),

  wander: drawnAsButton("fa-paw", (argument) => checkLevel(keyIn(argument))),

  cleared(element, argument) {
    const room = roomAt(argument);
    if (!room) return element.replaceChildren();
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: room.cleared });
    const label = document.createElement("label");
    label.append(box, element.textContent);
    element.replaceChildren(label);
    box.addEventListener("change", async (event) => {
      // The journal's sheet is a form, which would take this for an edit.
      event.stopPropagation();
      await guarded(() => send("markCleared", { ...addressIn(argument), cleared: box.checked }))();
      box.checked = !!roomAt(argument)?.cleared;
    });
  },

  since: (element, argument) => element.replaceChildren(changeSince(argument)),

  restock: drawnAsButton("fa-dice", (argument) => runRestock(keyIn(argument))),
  undo(element, argument) {
    drawnAsButton("fa-rotate-left", () => askToUndo(keyIn(argument)))(element, argument);
    // The first release's overview has no markers for these two.
    if (element.closest(".hoardwright-key-overview")) return;
    element.append(printButton(argument), markdownButton(argument));
  },
  "print-key": (element, argument) => element.replaceChildren(printButton(argument)),
  markdown: (element, argument) => element.replaceChildren(markdownButton(argument)),
  plan: (element, argument) => drawKeyPlan(element, findKey(addressIn(argument).keyId)),
});
