/** The module ships a picture of each number up to this, because Foundry shows a pin's label only on hover. */
export const NUMBERED_PINS = 200;

export function pinPicture(number: number): string | undefined {
  return Number.isInteger(number) && number >= 0 && number <= NUMBERED_PINS ? `pins/${number}.svg` : undefined;
}
