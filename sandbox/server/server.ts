import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { type Manifest, type Request, sourcesIn } from "../common/protocol.js";
import { bundleHost } from "./bundle.js";
import { sendFile } from "./files.js";
import { newWorld, type WorldOptions } from "./new-world.js";
import { readModulePacks } from "./packs.js";
import type { World } from "./world.js";

function streamEvents(world: World, query: URLSearchParams, response: ServerResponse): void {
  const users = sourcesIn(world.setup.data, "User");
  const user = users.find(({ name }) => name === query.get("user")) ?? users[0];
  const id = query.get("tab") ?? "";
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.on("close", () => world.leave(id));
  world.join({ id, userId: user?._id ?? "", send: (event) => response.write(`data: ${JSON.stringify(event)}\n\n`) });
}

export async function startSandbox({ moduleFolder = "dist", port = 0 } = {}) {
  const manifest: Manifest = JSON.parse(await readFile(join(moduleFolder, "module.json"), "utf8"));
  const [host, modulePacks] = await Promise.all([bundleHost(), readModulePacks(moduleFolder, manifest)]);
  const worlds = new Map<string, World>();

  function createWorld(name: string, options: WorldOptions): World {
    const world = newWorld({ ...options, packs: [...modulePacks, ...(options.packs ?? [])] }, manifest);
    worlds.set(name, world);
    return world;
  }

  /** A page that names no world gets the sample one for its version and system. */
  function worldFor(query: URLSearchParams): World {
    const version = query.get("version") === "13" ? 13 : 14;
    const system = query.get("system") ?? "ose";
    const name = query.get("world") ?? `${system} ${version}`;
    return worlds.get(name) ?? createWorld(name, { version, system });
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams: query } = new URL(request.url ?? "/", "http://localhost");
    if (pathname === "/events") return streamEvents(worldFor(query), query, response);
    if (pathname !== "/requests") return sendFile(pathname, { host, moduleId: manifest.id, moduleFolder }, response);
    const body = (await json(request)) as { ticket: number; request: Request };
    worldFor(query).receive(query.get("tab") ?? "", body.ticket, body.request);
    response.writeHead(204).end();
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error) => response.destroy(error));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    createWorld,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
