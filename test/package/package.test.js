import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "../browser/harness/index.js";

const scratch = mkdtempSync(join(tmpdir(), "hoardwright-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const script = (name, ...words) =>
  execFileSync(process.execPath, ["--import", "tsx", `scripts/${name}.ts`, ...words], { stdio: "pipe" });

describe("the zip", () => {
  const [release, unzipped] = [join(scratch, "release"), join(scratch, "unzipped")];

  beforeAll(() => {
    script("package", "https://example.com/v1/", release);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(release, "hoardwright.zip"))))) {
      mkdirSync(dirname(join(unzipped, name)), { recursive: true });
      writeFileSync(join(unzipped, name), bytes);
    }
  });

  test("holds the manifest that is published beside it, and every file that it names", () => {
    const text = readFileSync(join(unzipped, "module.json"), "utf8");
    expect(text).toBe(readFileSync(join(release, "module.json"), "utf8"));
    const manifest = JSON.parse(text);
    expect(manifest).toMatchObject({
      version: JSON.parse(readFileSync("package.json", "utf8")).version,
      manifest: "https://example.com/v1/module.json",
      download: "https://example.com/v1/hoardwright.zip",
    });
    expect(manifest.compatibility).not.toHaveProperty("verified");
    const { esmodules, styles, languages, packs, license } = manifest;
    const named = [...esmodules, ...styles, ...[...languages, ...packs].map(({ path }) => path), license];
    expect(named.filter((path) => !existsSync(join(unzipped, path)))).toEqual([]);
  });

  test.each(VERSIONS)("runs unzipped in v%i", async (version) => {
    const world = await openWorld({ version, moduleFolder: unzipped });
    const found = await world.run(async () => ({
      value: game.modules.get("hoardwright").api.rollHoard({ method: "tally", points: 137 }).value,
      filled: await Promise.all(
        game.packs
          .filter(({ collection }) => collection.startsWith("hoardwright."))
          .map(async (pack) => (await pack.getIndex()).size > 0),
      ),
    }));
    expect([found.value, new Set(found.filled)]).toEqual([137, new Set([true])]);
  });

  test("needs a real address", () => {
    expect(() => script("package", "my-site", release)).toThrow('"my-site" is not an http or https address');
  });
});

describe("deploying", () => {
  function dataFolder(name) {
    mkdirSync(join(scratch, name, "Data", "modules"), { recursive: true });
    return [join(scratch, name), join(scratch, name, "Data", "modules", "hoardwright")];
  }

  test("links, and can replace the link with a copy", () => {
    const [folder, target] = dataFolder("linked");
    script("deploy", folder);
    expect(lstatSync(target).isSymbolicLink()).toBe(true);
    script("deploy", folder, "--copy");
    expect(lstatSync(join(target, "module.json")).isFile() && lstatSync(target).isDirectory()).toBe(true);
    expect(existsSync("dist/module.json")).toBe(true);
  });

  test("leaves alone what is not a build", () => {
    const [folder, target] = dataFolder("occupied");
    mkdirSync(target);
    writeFileSync(join(target, "notes.txt"), "mine");
    expect(() => script("deploy", folder)).toThrow("holds something other than a build");
    expect(readFileSync(join(target, "notes.txt"), "utf8")).toBe("mine");
    expect(() => script("deploy", scratch)).toThrow("is not Foundry's user data folder");
  });
});
