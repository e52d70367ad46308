import { readdirSync, readFileSync } from "node:fs";

export type Words = { [key: string]: string | Words };

/** All that goes under `HOARDWRIGHT`, from a language's folder, which has a file for each feature. */
export function translation(language: string): Words {
  const folder = new URL(`../lang/${language}/`, import.meta.url);
  const files = readdirSync(folder).map((file): Words => JSON.parse(readFileSync(new URL(file, folder), "utf8")));
  return files.reduce((all, words) => merged(all, words, "HOARDWRIGHT"), {});
}

function merged(first: Words, second: Words, path: string): Words {
  const all = { ...first };
  for (const [key, words] of Object.entries(second)) {
    const earlier = all[key];
    if (earlier === undefined) all[key] = words;
    else if (typeof earlier === "object" && typeof words === "object")
      all[key] = merged(earlier, words, `${path}.${key}`);
    else throw new Error(`${path}.${key} is defined twice.`);
  }
  return all;
}
