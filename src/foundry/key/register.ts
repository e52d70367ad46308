import { guarded } from "../errors.js";
// Declares the markers on a key's pages, which must work before any window has opened.
import "./buttons.js";
import { KEY_PARTIALS } from "./room-view.js";

export function registerKey(): void {
  void guarded(() => foundry.applications.handlebars.loadTemplates(KEY_PARTIALS))();
}
