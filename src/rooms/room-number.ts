// A lettered room counts a hundredth for each letter: "12a" is 12.01. So it sorts after 12, and is still one number.
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export const HIGHEST_ROOM_NUMBER = 9999;

/** "12" or "12a". */
export function roomLabel(number: number): string {
  const whole = Math.floor(number);
  return `${whole}${LETTERS[Math.round((number - whole) * 100) - 1] ?? ""}`;
}

/** Null for anything but a number from 1 up, with one letter or none. */
export function readRoomLabel(label: string): number | null {
  const [, digits, letter] = /^0*([1-9]\d{0,3}) ?([a-z])?\.?$/.exec(label.trim().toLowerCase()) ?? [];
  if (!digits) return null;
  return (Number(digits) * 100 + (letter ? LETTERS.indexOf(letter) + 1 : 0)) / 100;
}
