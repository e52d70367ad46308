import type { Level, Scene } from "../documents/scene.js";
import type { TokenDocument } from "../documents/token.js";
import { Hooks } from "./hooks.js";
import { isContrary } from "./session.js";

/** Milliseconds. */
const DRAWING_TIME = 300;

const placeables = new WeakMap<TokenDocument, Token>();
const selection = new Set<Token>();
let viewedLevelId: string | undefined;

/** A token as it stands on the viewed scene. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get controlled(): boolean {
    return selection.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of selection) if (other !== this) other.release();
    selection.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (selection.delete(this)) Hooks.callAll("controlToken", this, false);
  }
}

export function placeableOf(document: TokenDocument): Token | null {
  if (canvas.scene?.tokens.get(document.id) !== document || document.level !== viewedLevelId) return null;
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document) ?? null;
}

export const canvas = {
  ready: false,
  loading: false,
  scene: null as Scene | null,
  level: undefined as Level | undefined,
  /** The middle of the view, where Foundry's stage keeps it. */
  stage: { pivot: { x: 0, y: 0 } },
  tokens: {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map(placeableOf).filter((token) => token !== null) ?? [];
    },
    get controlled(): Token[] {
      return [...selection].filter((token) => token.document.object);
    },
    releaseAll(): void {
      for (const token of selection) token.release();
    },
  },
};

export function viewScene(scene: Scene | null, levelId?: string): void {
  // The first scene is drawn before the game is ready.
  const wasDrawn = canvas.ready;
  canvas.tokens.releaseAll();
  const level = scene?.levels?.get(levelId) ?? scene?.initialLevel;
  viewedLevelId = level?.id ?? undefined;
  Object.assign(canvas, {
    scene,
    ready: scene !== null,
    level: isContrary("viewedLevelIsUnknown") ? undefined : level,
  });
  if (!scene) return;
  canvas.stage.pivot = { x: scene.dimensions.width / 2, y: scene.dimensions.height / 2 };
  if (isContrary("drawingTakesTime") && wasDrawn) {
    Object.assign(canvas, { ready: false, loading: true });
    window.setTimeout(finishDrawing, DRAWING_TIME);
  } else finishDrawing();
}

function finishDrawing(): void {
  Object.assign(canvas, { ready: canvas.scene !== null, loading: false });
  Hooks.callAll("canvasReady", canvas);
}
