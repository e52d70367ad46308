// Vitest's global set-up: test files run side by side, and only one may install a browser.
import { findBrowser } from "./browser.js";

export function setup() {
  findBrowser();
}
