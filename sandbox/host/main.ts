// A tab in a browser.
import { h } from "./applications/dom.js";
import { activateEnrichedContent } from "./applications/text-editor.js";
import { trackFetches, trackTimers } from "./core/activity.js";
import type { Dial } from "./core/connection.js";
import { session } from "./core/session.js";
import { renderInterface } from "./interface/layout.js";
import { setTheme } from "./interface/toolbar.js";
import { start } from "./start.js";
import { testControls } from "./test-controls.js";

const dial: Dial = (tab, receive) => {
  const socket = new WebSocket(`ws://${location.host}/${location.search || "?"}&tab=${tab}`);
  socket.onmessage = ({ data }) => receive(data);
  return socket;
};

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

setTheme();
trackTimers();
trackFetches();
activateEnrichedContent();
Object.assign(globalThis, {
  sandbox: { ...testControls, setTheme, started: start({ dial, loadModule, renderInterface }) },
});
