import type { Data } from "../../common/objects.js";
import { canvas } from "../core/canvas.js";
import { ChatMessage } from "./chat-message.js";
import { BaseDocument } from "./document.js";

const AsyncFunction = async function () {}.constructor as FunctionConstructor;

export class Macro extends BaseDocument {
  static override documentName = "Macro" as const;
  declare type: string;
  declare command: string;

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type === "chat") return ChatMessage.create({ content: this.command });
    const [token = null] = canvas.tokens.controlled;
    const names = {
      speaker: ChatMessage.getSpeaker(),
      actor: token?.actor ?? null,
      token,
      character: null,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}
