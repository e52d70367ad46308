import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "../browser/harness/browser.js";

function folderOf(programs) {
  const folder = mkdtempSync(join(tmpdir(), "programs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return folder;
}

test("the setting comes before PATH, and a wrong one is named", () => {
  const PATH = folderOf({ chromium: "", mine: "" });
  expect(findBrowser({ PATH }, [])).toBe(join(PATH, "chromium"));
  expect(findBrowser({ PATH, CHROME_PATH: join(PATH, "mine") }, [])).toBe(join(PATH, "mine"));
  expect(() => findBrowser({ PATH, CHROME_PATH: join(PATH, "absent") }, [])).toThrow("where there is no browser");
});

test("with no browser it installs one and says so", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const PATH = folderOf({ sudo: 'shift; "$@"', "apt-get": ': > "$PATH/chromium"' });
  expect(findBrowser({ PATH }, [])).toBe(join(PATH, "chromium"));
  expect(warn).toHaveBeenCalledWith(expect.stringContaining("being installed"));
});

test("where it cannot install one it says what to do", () => {
  expect(() => findBrowser({ PATH: folderOf({}) }, [])).toThrow("set CHROME_PATH");
  expect(() => findBrowser({ PATH: folderOf({ sudo: "exit 1", "apt-get": "exit 1" }) }, [])).toThrow(
    "Installing Chromium failed",
  );
});
