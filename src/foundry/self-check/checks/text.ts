import { postCard } from "../../commands/chat.js";
import { paragraph } from "../../common/html.js";
import { parsed, type SelfChecks } from "../check.js";
import { makePage } from "../scratch.js";

export const TEXT_CHECKS: SelfChecks = {
  async Literal(scratch) {
    const page = await makePage(scratch, paragraph(`[[1d6]] @UUID[${scratch.journal.uuid}]`));
    const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(page.text.content ?? "");
    return shown.includes("1d6") && !parsed(shown).querySelector("a");
  },

  async Editor() {
    const { parseString, serializeString } = foundry.prosemirror.dom;
    const html = '<div class="outer"><p>1</p></div><details class="folded"><summary>2</summary><p>3</p></details>';
    const saved = parsed(serializeString(parseString(html)));
    return ["div.outer", "details.folded"].every((selector) => saved.querySelector(selector));
  },

  async CardField({ name }) {
    const card = await postCard({ content: `<p>${name}</p><input type="number">`, whisper: [game.user.id] });
    return parsed(card.content).querySelector("input[type=number]") !== null;
  },
};
