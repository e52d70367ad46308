import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoomLabel, roomLabel } from "../../src/rooms/room-number.js";

test.each([
  ["12", 12],
  [" 12A ", 12.01],
  ["12 b", 12.02],
  ["007.", 7],
  ["9999z", 9999.26],
  ["0", null],
  ["12ab", null],
  ["forty", null],
  ["10000", null],
])("%j is room %s", (label, number) => expect(readRoomLabel(label)).toBe(number));

test("every label reads back as itself", () => {
  const labels = fc.stringMatching(/^[1-9]\d{0,3}[a-z]?$/);
  fc.assert(
    fc.property(labels, (label) => roomLabel(readRoomLabel(label)) === label),
    { seed: 1 },
  );
});
