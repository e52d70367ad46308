import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { Script } from "node:vm";
import { bundle, bundleHost } from "../../../sandbox/server/bundle.js";

const paths = await Promise.all([bundleHost("headless"), bundle("test/commands/harness/sources.js", ["src", "packs"])]);

/** The host and the module's source, compiled once and run afresh in each tab. */
export const SCRIPTS = paths.map((filename) => new Script(readFileSync(filename, "utf8"), { filename }));

const maps = new Map();

/** Turns the bundles' lines in a stack trace into the source's. */
export function inSource(stack) {
  return stack.replace(/([^\s(]+):(\d+):(\d+)/g, (place, path, line, column) => {
    if (!paths.includes(path)) return place;
    if (!maps.has(path)) maps.set(path, new SourceMap(JSON.parse(readFileSync(`${path}.map`, "utf8"))));
    const { fileName, lineNumber, columnNumber } = maps.get(path).findOrigin(Number(line), Number(column));
    return fileName ? `${fileName.replace(/^(\.\.\/)+/, "")}:${lineNumber}:${columnNumber}` : place;
  });
}
