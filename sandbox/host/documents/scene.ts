import type { Data } from "../../common/objects.js";
import type { Source } from "../../common/protocol.js";
import { canvas, viewScene } from "../core/canvas.js";
import { isContrary, isV14 } from "../core/session.js";
import { forbid } from "../core/violation.js";
import type { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";
import type { TokenDocument } from "./token.js";

export class Level extends BaseDocument {
  static override documentName = "Level" as const;

  get background() {
    return isContrary("levelsHaveNoPicture") ? {} : this._source.background;
  }
  get elevation() {
    const { bottom, top } = this._source.elevation as Record<string, number | null>;
    return { bottom: bottom ?? -Infinity, top: top ?? Infinity, base: bottom ?? Math.min(top ?? 0, 0) };
  }
}

export class CanvasDocument extends BaseDocument {
  declare levels?: Set<string>;

  get includedInLevel() {
    const test = (level: string | Level) =>
      !this.levels?.size || this.levels.has(typeof level === "string" ? level : (level.id ?? ""));
    return isV14() ? test : undefined;
  }
}

export class WallDocument extends CanvasDocument {
  static override documentName = "Wall" as const;
  declare c: number[];
  declare door: number;
  declare ds: number;
}

export class NoteDocument extends CanvasDocument {
  static override documentName = "Note" as const;
  declare x: number;
  declare y: number;
  declare text: string;

  get entry(): BaseDocument | undefined {
    return collectionOf("JournalEntry").get(this._source.entryId);
  }
  get page(): BaseDocument | undefined {
    return this.entry?.getEmbeddedDocument("JournalEntryPage", String(this._source.pageId));
  }
  get label(): string {
    return this.text || (this.page ?? this.entry)?.name || "Unknown";
  }
  override get visible(): boolean {
    return (this.page ?? this.entry)?.visible ?? true;
  }
}

function encloses(points: number[], x: number, y: number): boolean {
  let isInside = false;
  for (let at = 0; at < points.length; at += 2) {
    const [ax = 0, ay = 0, bx = points[0] ?? 0, by = points[1] ?? 0] = points.slice(at, at + 4);
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) isInside = !isInside;
  }
  return isInside;
}

export class RegionDocument extends CanvasDocument {
  static override documentName = "Region" as const;
  declare shapes: Data[];
  declare color: string | null;

  /** Polygons only. Without a finite elevation it is false, as in Foundry. */
  testPoint({ x, y, elevation }: { x: number; y: number; elevation?: number }): boolean {
    const around = this.shapes.filter(({ points = [] }) => {
      const corners = points as number[];
      const [left = 0, top = 0] = isContrary("regionPointsAreRelative") ? corners : [];
      return encloses(corners, x + left, y + top);
    });
    return Number.isFinite(elevation) && around.at(-1)?.hole === false;
  }
}

export class Scene extends BaseDocument {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare walls: Collection<WallDocument>;
  declare notes: Collection<NoteDocument>;
  declare regions: Collection<RegionDocument>;
  declare tokens: Collection<TokenDocument>;
  declare levels?: Collection<Level>;

  get isView(): boolean {
    return canvas.scene === this;
  }
  get dimensions() {
    return this.getDimensions();
  }
  get initialLevel(): Level | undefined {
    return this.levels?.get(this._source.initialLevel) ?? this.levels?.contents[0];
  }

  /** In Foundry this is an instance of a grid class, not plain data. */
  get grid(): Grid {
    return new Grid(this._source.grid as Data);
  }

  override refresh(source?: Source): void {
    super.refresh(source);
    if (isV14()) forbid(this, "background templates", "v14 has levels and regions");
  }

  getDimensions() {
    const { size, distance } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    ) as [number, number];
    return {
      width: this.width + 2 * sceneX,
      height: this.height + 2 * sceneY,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
    };
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    viewScene(this, level);
    return this;
  }
}

class Grid {
  declare size: number;
  declare distance: number;

  constructor(source: Data) {
    Object.assign(this, source);
  }

  get sizeX(): number {
    return this.size;
  }
  get sizeY(): number {
    return this.size;
  }
}
