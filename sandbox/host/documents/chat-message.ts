import type { Data } from "../../common/objects.js";
import { Roll } from "../core/roll.js";
import { isContrary, isV14, session } from "../core/session.js";
import { violation } from "../core/violation.js";
import { BaseDocument } from "./document.js";
import { collectionOf, currentUser } from "./registry.js";
import type { User } from "./user.js";

export class ChatMessage extends BaseDocument {
  static override documentName = "ChatMessage" as const;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare speaker: { alias?: string };

  static getWhisperRecipients(name: string): User[] {
    return collectionOf<User>("User").filter((user) =>
      /^[GD]M$/i.test(name) ? user.isGM : /^players$/i.test(name) ? !user.isGM : user.name === name,
    );
  }

  static getSpeaker({ alias = currentUser().name } = {}) {
    return { scene: null, actor: null, token: null, alias };
  }

  get author(): User | null {
    return collectionOf<User>("User").get(this._source.author) ?? null;
  }
  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }
  get rolls(): Roll[] {
    return (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.isAuthor || this.whisper.includes(session.userId);
  }

  /** A whispered roll still shows everyone that something was rolled. */
  override get visible(): boolean {
    return this.isContentVisible || this.isRoll;
  }

  /** Only the public mode is known here. It erases `whisper`. */
  override async _preCreate({ rollMode, messageMode }: Data): Promise<void> {
    const mode = rollMode ?? messageMode;
    if (mode && mode !== (isV14() ? "public" : "publicroll")) violation(`the sandbox has no chat mode "${mode}"`);
    if (mode) this.updateSource({ whisper: [] });
    else if (isContrary("rollsGoPrivate") && this.isRoll && this.whisper.length === 0)
      this.updateSource({ whisper: ChatMessage.getWhisperRecipients("GM").map(({ id }) => id) });
  }

  override getUserLevel(user: User): number {
    return this._source.author === user.id ? 3 : 0;
  }
}
