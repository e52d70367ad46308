import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const PROGRAM = `
import { type Hoard, rollHoard } from "hoardwright";

const hoard: Hoard = rollHoard({ method: "tally", points: 137 });
console.log(hoard.value);
// @ts-expect-error A depth request has a level.
export const mistake = () => rollHoard({ method: "depth" });
`;

test("the npm tarball imports in an empty folder, with types", () => {
  const folder = mkdtempSync(join(tmpdir(), "hoardwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (command, words, cwd = folder) => execFileSync(command, words, { cwd, encoding: "utf8" });

  // Packed from a copy, because packing rebuilds dist/ while other tests are using it.
  const source = join(folder, "source");
  mkdirSync(source);
  cpSync("dist", join(source, "dist"), { recursive: true });
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  run("npm", ["pack", "--silent", "--pack-destination", folder], source);

  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run("npm", ["install", "--silent", "--prefer-offline", readdirSync(folder).find((name) => name.endsWith(".tgz"))]);
  run(process.execPath, [resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "program.ts"]);
  expect(run(process.execPath, ["program.js"])).toBe("137\n");
});
