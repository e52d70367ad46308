import type { Area } from "./area.js";
import type { Buckets } from "./buckets.js";
import { findCentres } from "./centres.js";
import type { Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { newArea } from "./new-area.js";
import { tidyShape } from "./outline.js";
import type { Sheet } from "./sheet.js";
import type { Steps } from "./steps.js";
import { traceRings } from "./trace.js";

/** An area for each non-zero label, with its corners on the guides. */
export function* areasOn(
  sheet: Sheet,
  labels: Int32Array,
  guides: Buckets<Segment>,
  layout: Layout,
): Steps<Map<number, Area>> {
  const rings = yield* traceRings(labels, sheet);
  const areas = new Map<number, Area>();
  const centres = yield* findCentres(labels, sheet, [...new Set(layout.nearby.near(sheet.box))]);
  const all = [...centres.values()];
  for (const [label, centre] of centres) {
    const shape = tidyShape(rings.get(label) ?? [], centre, all, guides, sheet.cell);
    if (shape) areas.set(label, newArea(shape, centre, layout));
    yield;
  }
  return areas;
}
