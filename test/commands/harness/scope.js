import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { constants, createContext, runInContext } from "node:vm";
import { JSDOM } from "jsdom";
import { withOwnFields } from "../../../scripts/templates.js";
import { translation } from "../../../scripts/translation.js";
import { remembered } from "../../../src/remembered.js";

const { window } = new JSDOM();
const DOM = Object.getOwnPropertyNames(window).filter((name) =>
  /^(DOMParser|FormData|Document\w*|\w*Element|Node\w*|NamedNodeMap|Text|\w*Event|EventTarget)$/.test(name),
);
const FROM_NODE = { AbortController, Blob, TextDecoder, TextEncoder, URL, URLSearchParams, performance };

const english = JSON.stringify({ HOARDWRIGHT: translation("en") });
const asBuilt = remembered(withOwnFields);

export const rootFile = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** What the build would have put at a module's address. */
function moduleFile(address) {
  const path = address.replace(/^\/?modules\/[^/]+\//, "");
  if (path === "lang/en.json") return english;
  if (!existsSync(rootFile(path))) return undefined;
  const text = readFileSync(rootFile(path), "utf8");
  return path.endsWith(".hbs") ? asBuilt(text) : text;
}

function storage(items) {
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, String(value)) };
}

/** A tab's own global scope, with as much of a browser as documents and templates need. */
export function newScope({ clock, schedule, stored, logError, reportError }) {
  const scope = createContext(constants.DONT_CONTEXTIFY);
  const events = new window.EventTarget();
  Object.assign(scope, FROM_NODE, Object.fromEntries(DOM.map((name) => [name, window[name]])), {
    window: scope,
    document: window.document.implementation.createHTMLDocument(),
    navigator: { userAgent: `Node ${process.version}` },
    localStorage: storage(stored),
    console: { ...console, error: logError, warn: logError },
    // Foundry is often served without HTTPS, where this is all that `crypto` has.
    crypto: { getRandomValues: (array) => crypto.getRandomValues(array) },
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    dispatchEvent: events.dispatchEvent.bind(events),
    setTimeout: (callback, delay = 0, ...args) => schedule(delay, () => callback(...args)),
    clearTimeout: (timer) => clock.cancel(({ id }) => id === timer),
    async fetch(address) {
      const text = moduleFile(String(address));
      return { ok: text !== undefined, text: async () => text, json: async () => scope.JSON.parse(text) };
    },
    queueMicrotask,
    reportError,
    structuredClone,
    // tsx wraps named functions in this, also those that a script hands to `run`.
    __name: (named) => named,
  });
  runInContext("Date", scope).now = () => Date.now() + clock.elapsed;
  return scope;
}
