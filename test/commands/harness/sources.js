// The entry of the bundle that each tab runs. Every file of src/ is in it, and none runs until it is asked for.
const files = import.meta.glob(["../../../src/**/*.ts", "!**/*.d.ts"]);

/** Imports a file by its path under src/, with no ending: "foundry/commands/send". */
sandbox.source = (path) =>
  files[`../../../src/${path}.ts`]?.() ?? Promise.reject(new Error(`There is no src/${path}.ts.`));
