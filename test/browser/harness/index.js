// Test files share their worker's browser and server, which end with it.
export { VERSIONS } from "../../support/world.js";
export { openWorld } from "./world.js";
