import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { dungeonPicture, PICTURE_PATH } from "../samples/dungeon.js";
import { SANDBOX } from "./bundle.js";

const FONT_AWESOME = dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"));

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** Foundry's own icons may not be copied, so a Font Awesome one stands in for each that both versions have. */
const CORE_ICONS: Record<string, string> = {
  barrel: "drum",
  book: "book",
  cave: "mountain",
  chest: "box-archive",
  coins: "coins",
  combat: "hand-fist",
  "d20-black": "dice-d20",
  "d20-grey": "dice-d20",
  "dice-target": "dice",
  "door-secret-outline": "door-closed",
  "item-bag": "sack-dollar",
  "mystery-man": "user",
  padlock: "lock",
  pawprint: "paw",
  ruins: "archway",
  skull: "skull",
  statue: "chess-knight",
  sword: "khanda",
  temple: "landmark",
  trap: "triangle-exclamation",
};

export interface Served {
  host: string;
  moduleId: string;
  moduleFolder: string;
  unchanging: boolean;
}

/** `path` comes from a parsed URL, which has no ".." left in it. */
function fileFor(path: string, { host, moduleId, moduleFolder }: Served): string | undefined {
  if (path === "/") return join(SANDBOX, "index.html");
  if (path === "/host.js") return host;
  if (path.startsWith("/icons/svg/"))
    return join(FONT_AWESOME, "svgs/solid", `${CORE_ICONS[basename(path, ".svg")]}.svg`);
  const folders = {
    [`/modules/${moduleId}/`]: moduleFolder,
    "/fontawesome/": FONT_AWESOME,
    "/styles/": join(SANDBOX, "styles"),
  };
  const [prefix, folder] = Object.entries(folders).find(([start]) => path.startsWith(start)) ?? [];
  return prefix && folder && join(folder, path.slice(prefix.length));
}

/** A page cannot see a pending `import()`, so each goes through a function that reports it. The columns stay put. */
function reportingImports(code: string): string {
  const reporter = "function $mport(path) { return sandbox.track(import(path)); }";
  return `${code.replace(/(?<![\w.$])import\(/g, "$$mport(")}\n${reporter}`;
}

export async function sendFile(path: string, served: Served, response: ServerResponse): Promise<void> {
  if (path === `/${PICTURE_PATH}`)
    return void response.setHeader("content-type", "image/svg+xml").end(dungeonPicture());
  const file = fileFor(path, served);
  const body = file && (await readFile(file).catch(() => undefined));
  if (!file || body === undefined) return void response.writeHead(404).end(`There is no file at ${path}`);
  const isModuleCode = path.startsWith("/modules/") && path.endsWith(".js");
  if (served.unchanging) response.setHeader("cache-control", "max-age=86400, immutable");
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(isModuleCode ? reportingImports(body.toString()) : body);
}
