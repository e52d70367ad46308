import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const inDocs = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", ...inDocs.map((name) => join("docs", name))];

const linksOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const anchorsOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.+)|<a id="(.+?)">/gm)].map(([, heading, id]) => id ?? slugOf(heading));

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const isBroken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test("the README lists every page", () => {
  const listed = linksOf("README.md").map(({ target }) => target);
  expect(PAGES.slice(1).filter((page) => !listed.includes(page))).toEqual([]);
});
