import type { Data } from "../../common/objects.js";

export const CONST = {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  FOLDER_MAX_DEPTH: 4,
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
};

export interface Enricher {
  id?: string;
  pattern: RegExp;
  replaceParent?: boolean;
  enricher(match: RegExpMatchArray, options: Data): HTMLElement | null | Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

export const CONFIG = {
  Actor: { compendiumIndexFields: [] as string[] },
  Item: { compendiumIndexFields: [] as string[] },
  TextEditor: { enrichers: [] as Enricher[] },
  specialStatusEffects: { DEFEATED: "dead" },
};
