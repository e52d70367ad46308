import type { ServerEvent, Welcome } from "../common/protocol.js";
import { h } from "./applications/dom.js";
import { activateEnrichedContent } from "./applications/text-editor.js";
import { trackFetches, trackTimers } from "./core/activity.js";
import { viewScene } from "./core/canvas.js";
import { connect } from "./core/connection.js";
import { Hooks } from "./core/hooks.js";
import { loadTranslations } from "./core/i18n.js";
import { listenForKeys } from "./core/keybindings.js";
import { session } from "./core/session.js";
import { deliver } from "./core/socket.js";
import { collectionOf } from "./documents/registry.js";
import { receiveWrite } from "./documents/responses.js";
import type { Scene } from "./documents/scene.js";
import { loadWorld, registerDocumentClasses } from "./documents/world.js";
import { exposeApi, exposeWorld, game } from "./globals.js";
import { renderInterface } from "./interface/layout.js";
import { setTheme } from "./interface/toolbar.js";
import { testControls } from "./test-controls.js";

function hear(event: ServerEvent): unknown {
  if (event.kind === "written") return receiveWrite(event.operation, event.userId);
  if (event.kind === "emitted") deliver(event.channel, event.payload, event.userId);
  if (event.kind === "presence") {
    session.online = session.online.filter((id) => id !== event.userId).concat(event.active ? [event.userId] : []);
    Hooks.callAll("userConnected", collectionOf("User").get(event.userId), event.active);
  }
  return undefined;
}

async function loadModule(): Promise<void> {
  const { id, styles = [], esmodules = [] } = session.manifest;
  const imports = styles.map(
    (style) => `@import "/modules/${id}/${typeof style === "string" ? style : style.src}" layer(modules);`,
  );
  const styled = new Promise((resolve) =>
    document.head.append(h("style", { load: resolve, error: resolve }, imports.join("\n"))),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ `/modules/${id}/${path}`);
  await styled;
}

async function start(): Promise<void> {
  setTheme();
  trackTimers();
  trackFetches();
  activateEnrichedContent();
  await new Promise<void>((resolve) =>
    connect((welcome: Welcome) => {
      Object.assign(session, welcome);
      registerDocumentClasses();
      loadWorld();
      resolve();
    }, hear),
  );

  exposeApi();
  await loadModule();
  Hooks.callAll("init");
  listenForKeys();
  await loadTranslations();
  Hooks.callAll("i18nInit");
  exposeWorld();
  Hooks.callAll("setup");
  await renderInterface();
  viewScene(collectionOf<Scene>("Scene").find(({ active }) => active) ?? null);
  game.ready = true;
  Hooks.callAll("ready");
}

Object.assign(globalThis, { sandbox: { ...testControls, started: start() } });
