import type { Area } from "./area.js";
import type { Buckets } from "./buckets.js";
import { findCentres } from "./centres.js";
import { newArea } from "./describe.js";
import type { Segment } from "./geometry.js";
import type { Layout } from "./layout.js";
import { tidyShape } from "./outline.js";
import type { Sheet } from "./sheet.js";
import { traceRings } from "./trace.js";

/** An area for each non-zero label, with its corners on the guides. */
export function areasOn(sheet: Sheet, labels: Int32Array, guides: Buckets<Segment>, layout: Layout): Map<number, Area> {
  const rings = traceRings(labels, sheet);
  const areas = new Map<number, Area>();
  for (const [label, centre] of findCentres(labels, sheet, new Set(layout.nearby.near(sheet.box)))) {
    const shape = tidyShape(rings.get(label) ?? [], centre, guides, sheet.cell);
    if (shape) areas.set(label, newArea(shape, centre, layout));
  }
  return areas;
}
