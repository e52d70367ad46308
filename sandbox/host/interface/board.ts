import { type Attributes, h } from "../applications/dom.js";
import { canvas, type Token } from "../core/canvas.js";
import { CONFIG } from "../core/config.js";
import { Hooks } from "../core/hooks.js";
import { currentUser } from "../documents/registry.js";
import type { CanvasDocument, NoteDocument, RegionDocument, Scene, WallDocument } from "../documents/scene.js";
import { TokenHUD } from "./token-hud.js";
import { type Content, View } from "./view.js";

const WALL_KINDS = ["wall", "door", "secret"];

const isOnViewedLevel = (placed: CanvasDocument): boolean =>
  !canvas.level || (placed.includedInLevel?.(canvas.level) ?? true);

/** What makes an SVG group work as a button. */
function pressable(press: (event: MouseEvent | KeyboardEvent) => unknown): Attributes {
  return {
    role: "button",
    tabindex: 0,
    click: press,
    keydown: (event: KeyboardEvent) => event.key === "Enter" && press(event),
  };
}

function drawWalls(walls: WallDocument[]): Element[] {
  return WALL_KINDS.map((kind, door) => {
    const d = walls
      .filter((wall) => wall.door === door)
      .map(({ c }) => `M${c.slice(0, 2)}L${c.slice(2)}`)
      .join("");
    return h(`svg:path.${kind === "secret" && !currentUser().isGM ? "wall" : kind}`, { d });
  });
}

function drawRegion({ shapes, color }: RegionDocument): Element {
  const outlines = shapes.map(({ type, points, x, y, width, height }) =>
    type === "polygon" ? `M${points}Z` : type === "rectangle" ? `M${x},${y}h${width}v${height}H${x}Z` : "",
  );
  return h("svg:path.region", { d: outlines.join(""), fill: color ?? "gray" });
}

function drawNote(note: NoteDocument, square: number): Element {
  const open = () => note.entry?.sheet?.render({ force: true, pageId: note.page?.id });
  return h(
    "svg:g.note",
    {
      ...pressable(open),
      "data-note-id": note.id,
      transform: `translate(${note.x} ${note.y}) scale(${square / 100})`,
    },
    h("svg:title", {}, note.label),
    h("svg:rect", { x: -45, y: -35, width: 90, height: 70, rx: 12 }),
    h("svg:text", {}, note.label.split(/[.\s]/)[0]),
  );
}

/** A plain plan of the viewed scene, in place of Foundry's canvas. */
export class Board extends View {
  readonly hud = new TokenHUD({ id: "token-hud" });

  constructor() {
    super({ id: "board", tag: "main" });
    this.redrawOn("Scene", "Wall", "Note", "Region", "Token", "ActiveEffect", "JournalEntry");
    Hooks.on("canvasReady", () => (this.hud.close(), this.render()));
    Hooks.on("controlToken", (token: Token, controlled: boolean) =>
      this.element.querySelector(`[data-token-id="${token.id}"]`)?.setAttribute("aria-pressed", String(controlled)),
    );
  }

  draw(): Content {
    return [canvas.scene ? this.#drawScene(canvas.scene) : h("p", {}, "There is no scene.")];
  }

  #drawScene(scene: Scene): Element {
    const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = scene.dimensions;
    const { isGM } = currentUser();
    const releaseAll = () => (canvas.tokens.releaseAll(), this.hud.close());
    return h(
      "svg:svg",
      { viewBox: `${x} ${y} ${width} ${height}`, role: "group", "aria-label": scene.name },
      h(
        "svg:pattern",
        { id: "board-grid", width: size, height: size, patternUnits: "userSpaceOnUse" },
        h("svg:path.grid", { d: `M${size},0H0V${size}`, "stroke-width": size / 20 }),
      ),
      h("svg:rect", { x, y, width, height, fill: "url(#board-grid)", click: releaseAll }),
      ...scene.regions.filter((region) => isGM && isOnViewedLevel(region)).map(drawRegion),
      ...drawWalls(scene.walls.filter(isOnViewedLevel)),
      ...canvas.tokens.placeables
        .filter(({ document }) => isGM || !document.hidden)
        .map((token) => this.#drawToken(token, size)),
      ...scene.notes.filter((note) => note.visible && isOnViewedLevel(note)).map((note) => drawNote(note, size)),
    );
  }

  #drawToken(token: Token, square: number): Element {
    const { id, name, x, y, width, hidden, disposition, actor } = token.document;
    const radius = (width * square) / 2;
    const classes = [
      hidden && "hidden-token",
      disposition > 0 && "friendly",
      actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) && "dead",
    ];
    const attributes = {
      ...pressable(
        ({ shiftKey }) => (
          this.hud.close(),
          shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey })
        ),
      ),
      "data-token-id": id,
      "aria-pressed": String(token.controlled),
      transform: `translate(${x + radius} ${y + radius}) scale(${radius / 50})`,
      dblclick: () => actor?.isOwner && actor.sheet?.render({ force: true }),
      contextmenu: (event: MouseEvent) => (
        event.preventDefault(),
        token.control({ releaseOthers: !token.controlled }) && this.hud.bind(token)
      ),
    };
    return h(
      ["svg:g.token", ...classes.filter(Boolean)].join("."),
      attributes,
      h("svg:title", {}, name),
      h("svg:circle", { r: 45 }),
      h("svg:text", {}, name.slice(0, 2)),
    );
  }
}
