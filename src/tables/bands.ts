/** A printed table's row that covers every number from the row before it up to `upTo`. */
export interface TableBand {
  upTo: number;
}

/** The last band also takes whatever lies beyond it. */
export function bandFor<Row extends TableBand>(bands: readonly [Row, ...Row[]], number: number): Row {
  return bands.find(({ upTo }) => number <= upTo) ?? bands.at(-1) ?? bands[0];
}

/** Types a table as a list of bands that is never empty. */
export type Bands<Fields> = readonly [TableBand & Fields, ...(TableBand & Fields)[]];

/** The mean of `measure` over one roll of the table's die. */
export function meanOfBands<Entry>(bands: Bands<Entry>, measure: (entry: Entry) => number): number {
  const total = bands.reduce((sum, band, at) => sum + measure(band) * (band.upTo - (bands[at - 1]?.upTo ?? 0)), 0);
  return total / (bands.at(-1)?.upTo ?? 1);
}
