// A new browser profile or page costs several times what a reload does, so worlds take turns with them.
import { launchBrowser } from "./browser.js";

/** After one of these a page is no longer as good as new. */
const LASTING = "addInitScript emulateMedia exposeFunction route routeWebSocket setViewportSize".split(" ");
const EVENTS = ["console", "dialog", "download", "pageerror", "popup", "request", "response"];

const spare = [];
let browser;

function forgetOtherWorlds() {
  const world = new URLSearchParams(location.search).get("world");
  if (!world) return;
  for (const storage of [localStorage, sessionStorage]) {
    if (storage.getItem("sandbox.world") !== world) storage.clear();
    storage.setItem("sandbox.world", world);
  }
}

/** One user's browser, whose tabs share their storage. */
class Profile {
  #idlePages = [];
  #isSpoilt = false;

  constructor(context) {
    this.context = context;
  }

  async page() {
    if (this.#idlePages.length > 0) return this.#idlePages.pop();
    const page = await this.context.newPage();
    for (const name of LASTING) {
      const method = page[name].bind(page);
      page[name] = (...args) => ((this.#isSpoilt = true), method(...args));
    }
    return page;
  }

  async release() {
    if (this.#isSpoilt) return this.context.close();
    const [page, ...others] = this.context.pages();
    await Promise.all(others.map((other) => other.close()));
    this.#idlePages = page ? [page] : [];
    for (const event of EVENTS) page?.removeAllListeners(event);
    await page?.evaluate(() => window.sandbox?.hangUp(true));
    await page?.mouse.move(0, 0);
    spare.push(this);
  }
}

export async function takeProfile() {
  if (spare.length > 0) return spare.pop();
  browser ??= launchBrowser();
  const context = await (await browser).newContext({ viewport: { width: 1366, height: 768 } });
  await context.addInitScript(forgetOtherWorlds);
  return new Profile(context);
}

export async function closeBrowser() {
  const open = browser;
  browser = undefined;
  spare.length = 0;
  await (await open)?.close();
}
