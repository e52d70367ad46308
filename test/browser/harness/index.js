import { afterAll } from "vitest";
import { shutDown } from "./world.js";

export { VERSIONS } from "../../support/world.js";
export { openWorld } from "./world.js";

afterAll(shutDown);
