import type { Data } from "../../common/objects.js";
import { h, iconButton } from "../applications/dom.js";
import { TextEditor } from "../applications/text-editor.js";
import { track } from "../core/activity.js";
import { Hooks } from "../core/hooks.js";
import { isContrary } from "../core/session.js";
import type { ChatMessage } from "../documents/chat-message.js";
import { collectionOf, currentUser } from "../documents/registry.js";
import { writeWatchers } from "../documents/responses.js";
import { type Content, View } from "./view.js";

async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const { id, alias, whisper, flavor, content, rolls, isContentVisible } = message;
  const header = h(
    "header.message-header",
    {},
    h("span.message-sender", {}, alias),
    whisper.length > 0 && h("span.whisper-to", {}, "Whispered"),
    currentUser().isGM && iconButton("fa-solid fa-trash", "Delete Message", { click: () => message.delete() }),
  );
  const shown = isContentVisible
    ? [
        h("div.flavor-text", { html: await TextEditor.enrichHTML(flavor) }),
        h("div.message-content", {
          html: await TextEditor.enrichHTML(content, { secrets: isContrary("chatShowsSecrets") }),
        }),
        ...rolls.map(({ formula, total }) => h("div.dice-roll", {}, `${formula} = ${total}`)),
      ]
    : [h("div.message-content", {}, "Rolled some dice privately")];
  const element = h(
    `li.chat-message.message.${whisper.length > 0 ? "whisper" : ""}`,
    { "data-message-id": !isContrary("cardsHaveNoId") && id },
    header,
    ...shown,
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject() });
  return element;
}

/** Cards stay light in the dark theme, as they do in Foundry. */
export class ChatLog extends View {
  readonly #log = h(isContrary("chatFollowsTheme") ? "ol.chat-log" : "ol.chat-log.themed.theme-light");
  readonly #cards = new Map<string | null, HTMLElement>();
  #queue: Promise<void> = Promise.resolve();

  constructor(options: Data) {
    super(options);
    writeWatchers.add(({ type }, written) => type === "ChatMessage" && written.forEach(({ id }) => this.#show(id)));
  }

  draw(): Content {
    for (const { id } of collectionOf("ChatMessage")) this.#show(id);
    return [this.#log];
  }

  async updateMessage({ id }: ChatMessage): Promise<void> {
    await this.#show(id);
  }

  #show(id: string | null): Promise<void> {
    this.#queue = track(this.#queue.then(() => this.#place(id)).catch(reportError));
    return this.#queue;
  }

  async #place(id: string | null): Promise<void> {
    const message = collectionOf<ChatMessage>("ChatMessage").get(id);
    const old = this.#cards.get(id);
    this.#cards.delete(id);
    if (!message?.visible) return old?.remove();
    const element = await drawMessage(message);
    this.#cards.set(id, element);
    if (old) return old.replaceWith(element);
    this.#log.append(element);
    this.element.scrollTop = this.element.scrollHeight;
  }
}
