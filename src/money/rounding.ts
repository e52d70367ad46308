/** The roundest number at or a little under `value`: two figures, of which the second is 0 or 5 from 20 up. */
export function roundDown(value: number): number {
  if (value < 20) return Math.floor(value);
  let magnitude = 1;
  while (magnitude * 100 <= value && magnitude < Infinity) magnitude *= 10;
  const step = value / magnitude < 20 ? magnitude : magnitude * 5;
  return Math.floor(value / step) * step;
}

/** Drops the dust that binary fractions leave: 0.1 × 3 is 0.3. */
export function withoutDust(number: number): number {
  return Number(number.toFixed(6));
}
