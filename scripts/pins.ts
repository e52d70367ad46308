import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { NUMBERED_PINS, pinPicture } from "../src/stocking/pins.js";

export async function writePins(dist: string): Promise<void> {
  for (let number = 0; number <= NUMBERED_PINS; number++) {
    const path = join(dist, pinPicture(number) ?? "");
    const size = number < 100 ? 68 : 50;
    const font = `font-family="Arial, sans-serif" font-size="${size}" font-weight="bold" text-anchor="middle"`;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(
      path,
      `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">` +
        `<circle cx="64" cy="64" r="59" fill="#f4ecd8" stroke="#1d1b18" stroke-width="6"/>` +
        `<text x="64" y="64" dy="0.35em" ${font} fill="#1d1b18">${number}</text></svg>\n`,
    );
  }
}
