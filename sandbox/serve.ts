// Usage: tsx sandbox/serve.ts [module folder]
import { startSandbox } from "./server/server.js";

const { url } = await startSandbox({ moduleFolder: process.argv[2], port: Number(process.env.PORT ?? 30_013) });
console.log(`The sandbox, a stand-in for Foundry, is at ${url}`);
