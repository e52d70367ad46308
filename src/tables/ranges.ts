import { oddsOfFormula } from "../dice/formula.js";
import type { Row } from "./rows.js";

export interface RangedRow {
  row: Row;
  range: readonly [number, number];
  weight: number;
}

/** A RollTable's rows with the odds that Foundry would draw them at. Where ranges overlap, their rows come together. */
export function rowsByOdds(ranged: RangedRow[], formula: string): Row[] {
  // Foundry makes the ranges of a table without a formula from its weights.
  if (formula.trim() === "") return ranged.map(({ row, weight }) => ({ ...row, odds: weight }));

  const totals = [...(oddsOfFormula(formula) ?? [])];
  const edges = [...new Set(ranged.flatMap(({ range: [low, high] }) => [low, high + 1]))].sort((a, b) => a - b);
  return edges.flatMap((from, index) => {
    const until = edges[index + 1] ?? from;
    const rows = ranged.filter(({ range: [low, high] }) => low <= from && from <= high).map(({ row }) => row);
    // Under a formula that we cannot work out, every number is taken to be as likely as any other.
    const odds = totals.length === 0 ? until - from : chanceBetween(totals, from, until);
    if (rows.length === 0 || odds === 0) return [];
    return { ...(rows.length === 1 ? rows[0] : { all: rows }), odds };
  });
}

function chanceBetween(totals: [total: number, chance: number][], from: number, until: number): number {
  return totals.reduce((sum, [total, chance]) => (from <= total && total < until ? sum + chance : sum), 0);
}
