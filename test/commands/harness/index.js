export { VERSIONS } from "../../support/world.js";
export { openWorld } from "./world.js";
