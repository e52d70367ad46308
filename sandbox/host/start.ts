import type { ServerEvent, Welcome } from "../common/protocol.js";
import { viewScene } from "./core/canvas.js";
import { connect, type Dial } from "./core/connection.js";
import { shadowFields } from "./core/handlebars.js";
import { Hooks } from "./core/hooks.js";
import { loadTranslations } from "./core/i18n.js";
import { listenForKeys } from "./core/keybindings.js";
import { isContrary, session } from "./core/session.js";
import { deliver } from "./core/socket.js";
import { startSystem } from "./core/system-code.js";
import { collectionOf } from "./documents/registry.js";
import { receiveWrite } from "./documents/responses.js";
import type { Scene } from "./documents/scene.js";
import { loadWorld, registerDocumentClasses } from "./documents/world.js";
import { exposeApi, exposeWorld, game } from "./globals.js";

/** What differs between a tab in a browser and one in Node. */
export interface Platform {
  dial: Dial;
  loadModule(): Promise<unknown>;
  renderInterface?(): Promise<void>;
}

function hear(event: ServerEvent): unknown {
  if (event.kind === "written") return receiveWrite(event.operation, event.userId);
  if (event.kind === "emitted") deliver(event.channel, event.payload, event.userId);
  if (event.kind === "presence") {
    session.online = session.online.filter((id) => id !== event.userId).concat(event.active ? [event.userId] : []);
    Hooks.callAll("userConnected", collectionOf("User").get(event.userId), event.active);
  }
  return undefined;
}

export async function start({ dial, loadModule, renderInterface }: Platform): Promise<void> {
  await new Promise<void>((resolve) => {
    const enter = (welcome: Welcome) => {
      Object.assign(session, welcome);
      registerDocumentClasses();
      loadWorld();
      resolve();
    };
    connect(dial, enter, hear);
  });

  exposeApi();
  if (isContrary("helpersShadowFields")) shadowFields();
  startSystem();
  await loadModule();
  Hooks.callAll("init");
  listenForKeys();
  await loadTranslations();
  Hooks.callAll("i18nInit");
  exposeWorld();
  Hooks.callAll("setup");
  await renderInterface?.();
  viewScene(collectionOf<Scene>("Scene").find(({ active }) => active) ?? null);
  game.ready = true;
  Hooks.callAll("ready");
}
