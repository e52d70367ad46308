// Loads in two steps, as a module with lazy chunks does.
Hooks.on("probe.load", () => import("./later.js").then(({ load }) => load()));
