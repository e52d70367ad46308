import * as v from "valibot";
import * as f from "./fields.js";
import type { Version } from "./protocol.js";

export const DEFAULT_LEVEL = "defaultLevel0000";

const since14 = (version: Version, entries: v.ObjectEntries): v.ObjectEntries => (version >= 14 ? entries : {});

const texture = (src: string | null) =>
  f.group({
    src: f.image(src),
    ...f.unchecked("anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold"),
  });

function hasZeroLengthEdge(points: number[]): boolean {
  return points.some((x, at) => at % 2 === 0 && x === points[at + 2] && points[at + 1] === points[at + 3]);
}

function shape(version: Version) {
  const hole = f.flag();
  const points = v.pipe(
    v.array(f.finite),
    v.check((list) => list.length >= 6 && list.length % 2 === 0, "must be at least three x, y pairs"),
    v.check((list) => version < 14 || !hasZeroLengthEdge(list), "may not have a zero-length edge"),
  );
  const at = { x: f.finite, y: f.finite, hole };
  const others = version >= 14 ? ["cone", "ring", "line", "emanation", "token", "grid"] : [];
  return v.variant("type", [
    v.object({ type: v.literal("polygon"), points, hole }),
    v.object({ type: v.literal("rectangle"), ...at, width: f.finite, height: f.finite, rotation: f.number(0) }),
    v.object({ type: v.literal("circle"), ...at, radius: f.finite }),
    v.object({ type: v.literal("ellipse"), ...at, radiusX: f.finite, radiusY: f.finite, rotation: f.number(0) }),
    v.looseObject({ type: v.picklist(others) }),
  ]);
}

/** What a token shares with its actor's prototype. */
export const tokenLooks = (version: Version): v.ObjectEntries => ({
  name: f.text(),
  actorLink: f.flag(),
  width: f.number(1),
  height: f.number(1),
  disposition: f.oneOf(-1, -2, 0, 1),
  texture: texture("icons/svg/mystery-man.svg"),
  flags: f.flags,
  ...f.unchecked(
    "displayName displayBars bar1 bar2 lockRotation rotation alpha light sight detectionModes occludable ring turnMarker movementAction",
  ),
  ...since14(version, { depth: f.number(1) }),
});

export function sceneSchemas(version: Version) {
  const placed = { flags: f.flags, ...since14(version, { levels: f.listOf(f.id) }) };
  const sense = f.oneOf(20, 0, 10, 30, 40);
  return {
    Scene: {
      name: f.name,
      active: f.flag(),
      width: f.integer(4000, 1),
      height: f.integer(3000, 1),
      padding: f.number(0.25),
      grid: f.group({
        type: f.oneOf(1, 0, 2, 3, 4, 5),
        size: f.integer(100, 20),
        distance: f.number(5),
        units: f.text("ft"),
        ...f.unchecked("style thickness color alpha"),
      }),
      journal: f.maybeId,
      journalEntryPage: f.maybeId,
      folder: f.maybeId,
      sort: f.integer(0),
      ownership: f.ownership(),
      flags: f.flags,
      _stats: f.stats,
      ...f.unchecked(
        "navigation navOrder navName thumb initial tokenVision fog environment playlist playlistSound weather",
      ),
      ...(version >= 14
        ? { initialLevel: f.maybeId, shiftX: f.integer(0), shiftY: f.integer(0) }
        : { background: texture(null), ...f.unchecked("backgroundColor foreground foregroundElevation") }),
    },
    Level: {
      name: f.name,
      elevation: f.group({ bottom: f.maybeNumber(0), top: f.maybeNumber(20) }),
      sort: f.integer(0),
      flags: f.flags,
      background: f.group({ src: f.image(), ...f.unchecked("color tint alphaThreshold") }),
      ...f.unchecked("foreground fog textures visibility"),
    },
    Wall: {
      c: v.pipe(v.array(f.rounded), v.length(4)),
      move: f.oneOf(20, 0),
      sight: sense,
      light: sense,
      sound: sense,
      dir: f.oneOf(0, 1, 2),
      door: f.oneOf(0, 1, 2),
      ds: f.oneOf(0, 1, 2),
      ...f.unchecked("doorSound threshold animation"),
      ...placed,
    },
    Note: {
      entryId: f.maybeId,
      pageId: f.maybeId,
      x: f.integer(0),
      y: f.integer(0),
      elevation: f.number(0),
      sort: f.integer(0),
      texture: texture("icons/svg/book.svg"),
      iconSize: f.integer(40, 32),
      text: f.text(),
      fontFamily: f.text("Signika"),
      fontSize: f.integer(32, 8, 128),
      textAnchor: f.oneOf(1, 0, 2, 3, 4),
      textColor: f.colour,
      global: f.flag(),
      ...placed,
      ...since14(version, { author: f.maybeId, locked: f.flag() }),
    },
    Region: {
      name: f.name,
      color: f.colour,
      shapes: f.listOf(shape(version)),
      elevation: f.group({
        bottom: f.maybeNumber(),
        top: f.maybeNumber(),
        ...since14(version, { topInclusive: f.flag() }),
      }),
      behaviors: f.listOf(v.unknown()),
      visibility: version >= 14 ? f.oneOf(4, 0, 1, 2, 3) : f.oneOf(0, 1, 2),
      locked: f.flag(),
      ...placed,
      ...since14(version, {
        hidden: f.flag(),
        ownership: f.ownership(),
        ...f.unchecked("restriction attachment highlightMode displayMeasurements"),
      }),
    },
    Token: {
      ...tokenLooks(version),
      actorId: f.maybeId,
      delta: v.nullish(f.anyObject, () => ({})),
      x: f.integer(0),
      y: f.integer(0),
      elevation: f.number(0),
      sort: f.integer(0),
      hidden: f.flag(),
      locked: f.flag(),
      ...f.unchecked("shape"),
      ...since14(version, { level: v.optional(f.id, DEFAULT_LEVEL) }),
    },
  };
}
