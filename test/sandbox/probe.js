import { openWorld } from "../browser/harness/index.js";

/** A world with a module that does nothing, so that these tests see the sandbox alone. */
export const openProbe = (options) => openWorld({ moduleFolder: "test/sandbox/probe", ...options });
