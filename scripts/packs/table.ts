import type { TableBand } from "../../src/tables/bands.js";
import { type TableKey, tableUuid } from "./ids.js";

/** A roll table, before Foundry's bookkeeping is added. */
export interface Table {
  key: TableKey;
  name: string;
  folder: string;
  /** A line on how to use it. */
  use: string;
  formula: string;
  results: Result[];
}

export interface Outcome {
  name: string;
  description?: string;
  /** The table that is drawn from next. */
  documentUuid?: string;
  flags?: object;
}

export interface Result extends Outcome {
  range: [number, number];
}

type Die = Pick<Table, "formula" | "results">;

export const D66 = "1d6*10+1d6";

export function drawOn({ key, name }: Pick<Table, "key" | "name">): Outcome {
  return { name, documentUuid: tableUuid(key) };
}

export function dieOfBands<Row extends TableBand>(bands: readonly Row[], outcomeOf: (band: Row) => Outcome): Die {
  const results = bands.map((band, index): Result => {
    return { range: [(bands[index - 1]?.upTo ?? 0) + 1, band.upTo], ...outcomeOf(band) };
  });
  return { formula: `1d${bands.at(-1)?.upTo}`, results };
}

/** Neighbouring faces that are the same share a row. `outcomeOf` is told the first of them. */
export function dieOfFaces<Face>(faces: readonly Face[], outcomeOf: (face: Face, number: number) => Outcome): Die {
  const bands = faces.flatMap((face, index) => (face === faces[index + 1] ? [] : { upTo: index + 1, face }));
  return dieOfBands(bands, ({ face }) => outcomeOf(face, faces.indexOf(face) + 1));
}
