// Our rows as a RollTable's results: the same for the compendium and for a GM's copy.
import { seal } from "../envelope.js";
import { formatHitDice } from "../monsters/hit-dice.js";
import { formatCount } from "../money/format.js";
import { oddsOf } from "./draw.js";
import { listVariants } from "./pattern.js";
import { LABELS, type Row } from "./rows.js";

/** A row in words that `readRow` reads back. `lines` go under the name. */
export function writeRow(row: Row): { name: string; lines: string[] } {
  const name = row.pattern === undefined ? (row.name ?? "") : listVariants(row.pattern);
  const figures = [
    row.price !== undefined && writePrice(row.price),
    row.weight !== undefined && `${row.weight} lb`,
    row.most !== undefined && row.most > 1 && `up to ${row.most}`,
    row.hd !== undefined && `${formatHitDice(row.hd)} HD`,
    row.quantity && `×${row.quantity.replaceAll("*", "×")}`,
  ];
  const labelled = LABELS.map(([field, label]) => row[field] && `${label}: ${listVariants(row[field])}`);
  return { name, lines: [figures.filter(Boolean).join(", "), ...labelled].flatMap((line) => line || []) };
}

export function paragraphsOf(lines: string[]): string {
  return lines.map((line) => `<p>${line.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`).join("");
}

function writePrice(price: number | [number, number]): string {
  const prices = [price].flat();
  const [coin, perGold] = prices.every((gp) => gp >= 1)
    ? ["gp", 1]
    : prices.every((gp) => gp >= 0.1)
      ? ["sp", 10]
      : ["cp", 100];
  return `${prices.map((gp) => formatCount(gp * perGold)).join("–")} ${coin}`;
}

/** Each result keeps its row in a flag, for what words cannot hold: variants, plurals and what the row suits. */
export function resultsFor(rows: readonly Row[]) {
  let sides = 0;
  const results = rows.map((row) => {
    const { name, lines } = writeRow(row);
    const weight = Math.max(1, Math.round(oddsOf(row)));
    const range: [number, number] = [sides + 1, (sides += weight)];
    const description = paragraphsOf(lines);
    return { type: "text" as const, name, description, weight, range, flags: { hoardwright: { row: seal(row, 1) } } };
  });
  return { formula: `1d${sides}`, results };
}
