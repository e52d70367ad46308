import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const ADVICE = "The browser tests need Chromium or Chrome: put one on PATH, or set CHROME_PATH to it.";

function onPath(names, env) {
  return (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

function install(env) {
  if (!onPath(["apt-get"], env)) throw new Error(ADVICE);
  console.warn("No Chromium or Chrome was found, so Debian's chromium package is being installed.");
  const apt = process.getuid() === 0 ? "apt-get" : "sudo -n apt-get";
  try {
    execSync(`${apt} update && ${apt} install -y chromium`, { stdio: "inherit", env });
  } catch (cause) {
    throw new Error(`Installing Chromium failed. ${ADVICE}`, { cause });
  }
}

export function findBrowser(env = process.env, usualPlaces = USUAL_PLACES) {
  if (env.CHROME_PATH) {
    if (!existsSync(env.CHROME_PATH)) throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, where there is no browser.`);
    return env.CHROME_PATH;
  }
  const find = () => onPath(NAMES, env) ?? usualPlaces.find(existsSync);
  if (!find()) install(env);
  if (!find()) throw new Error(ADVICE);
  return find();
}

// Chromium would draw an unseen address bar for every user, which triples the cost of opening a world.
const NEEDLESS =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,MediaRouter,OptimizationHints,PaintHolding,RenderDocument,SpareRendererForSitePerProcess";

export const launchBrowser = () =>
  chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", `--disable-features=${NEEDLESS}`] });
