import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { type Manifest, sourcesIn } from "../common/protocol.js";
import { bundleHost } from "./bundle.js";
import { sendFile } from "./files.js";
import { newWorld, type WorldOptions } from "./new-world.js";
import { readModulePacks } from "./packs.js";
import type { World } from "./world.js";

function admit(world: World, query: URLSearchParams, socket: WebSocket): void {
  const users = sourcesIn(world.setup.data, "User");
  const user = users.find(({ name }) => name === query.get("user")) ?? users[0];
  const id = query.get("tab") ?? "";
  socket.on("message", (json) => world.receive(id, String(json)));
  socket.on("close", () => world.leave(id));
  world.join({ id, userId: user?._id ?? "", send: (json) => socket.send(json) });
}

const addressOf = (request: IncomingMessage): URL => new URL(request.url ?? "/", "http://localhost");

/** With `unchanging`, browsers may keep every file. */
export async function startSandbox({ moduleFolder = "dist", port = 0, unchanging = false } = {}) {
  const manifest: Manifest = JSON.parse(await readFile(join(moduleFolder, "module.json"), "utf8"));
  const [host, modulePacks] = await Promise.all([bundleHost("main"), readModulePacks(moduleFolder, manifest)]);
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
    const contrary = query.get("readings") === "contrary";
    const name = query.get("world") ?? `${system} ${version} ${contrary}`;
    return worlds.get(name) ?? createWorld(name, { version, system, contrary });
  }

  const served = { host, moduleId: manifest.id, moduleFolder, unchanging };
  const server = createServer((request, response) => void sendFile(addressOf(request).pathname, served, response));
  const sockets = new WebSocketServer({ server }).on("connection", (socket, request) => {
    // Any page in the browser may open a WebSocket to this machine: only our own is let in.
    if (request.headers.origin !== `http://${request.headers.host}`) return socket.terminate();
    const query = addressOf(request).searchParams;
    admit(worldFor(query), query, socket);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    createWorld,
    forgetWorld: (name: string): boolean => worlds.delete(name),
    close(): void {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
