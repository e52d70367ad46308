import { amendLedger, inTurn, ledger } from "../../records/treasure/ledger.js";

export function readTally(): number {
  return ledger.read().tally;
}

export function setTally(tally: number): Promise<void> {
  return inTurn(() => amendLedger({ tally }));
}

/** Adds each combat value once, however often its `id` is reported, in one write. */
export function addAllToTally(entries: { points: number; id: string }[]): Promise<void> {
  return inTurn(async () => {
    const { tally, counted } = ledger.read();
    const fresh = new Map(entries.filter(({ id }) => !counted.includes(id)).map(({ id, points }) => [id, points]));
    if (fresh.size === 0) return;
    const total = [...fresh.values()].reduce((sum, points) => sum + points, tally);
    await amendLedger({ tally: Math.max(0, total), counted: [...counted, ...fresh.keys()] });
  });
}

/** Takes off what a hoard paid out, once. Foes who fell since it was rolled stay on the tally. */
export function payTally(points: number, id: string): Promise<void> {
  return addAllToTally([{ points: -points, id }]);
}
