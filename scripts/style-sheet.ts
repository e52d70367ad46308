import { readdir, readFile } from "node:fs/promises";

/** These come first, so that a feature's rule wins over a shared one. */
const SHARED = ["base.css", "forms.css", "columns.css"];

export async function styleSheet(): Promise<string> {
  const files = new Set([...SHARED, ...(await readdir("styles")).sort()]);
  return (await Promise.all([...files].map((file) => readFile(`styles/${file}`, "utf8")))).join("\n");
}
