// Puts dist/ into Foundry: npm run deploy -- <Foundry's user data folder> [--copy]
import { existsSync } from "node:fs";
import { cp, lstat, realpath, rm, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fail } from "./fail.js";
import { readJson } from "./manifest.js";

const words = process.argv.slice(2);
const given = words.find((word) => !word.startsWith("--")) ?? fail("Name Foundry's user data folder.");
// npm runs scripts from the project's root, wherever the command was typed.
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const modules =
  [join(folder, "Data", "modules"), join(folder, "modules")].find((path) => existsSync(path)) ??
  fail(`${folder} is not Foundry's user data folder: it has no Data/modules.`);

const target = join(modules, "hoardwright");
const present = await lstat(target).catch(() => undefined);
if (present && !present.isSymbolicLink() && !(await isOnlyABuild(target))) {
  fail(`${target} holds something other than a build of Hoardwright. Move it away first.`);
}
await rm(target, { recursive: true, force: true });

const copy = words.includes("--copy");
await (copy ? cp("dist", target, { recursive: true }) : symlink(await realpath("dist"), target, "junction"));
console.log(`${copy ? "Copied" : "Linked"} the build to ${target}. Restart Foundry, and enable it in your world.`);

/** A checkout of the source, or another module, is not ours to replace. */
async function isOnlyABuild(path: string): Promise<boolean> {
  const manifest = await readJson(join(path, "module.json")).catch(() => undefined);
  return manifest?.id === "hoardwright" && !existsSync(join(path, "package.json"));
}
