/** The roundest number at or a little under `value`: two figures, of which the second is 0 or 5 from 20 up. */
export function roundDown(value: number): number {
  if (value < 20) return Math.floor(value);
  const magnitude = 10 ** (Math.floor(Math.log10(value)) - 1);
  const step = value / magnitude < 20 ? magnitude : magnitude * 5;
  return Math.floor(value / step) * step;
}
