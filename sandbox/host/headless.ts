// A tab in Node: the same documents, hooks and templates, and no interface.
import { ApplicationV2 } from "./applications/application.js";
import { violation } from "./core/violation.js";
import { start } from "./start.js";
import { testControls } from "./test-controls.js";

ApplicationV2.prototype.render = function () {
  return violation(`${this.constructor.name} is a window, and only a browser test can show one`);
};

Object.assign(globalThis, { sandbox: { ...testControls, start } });
