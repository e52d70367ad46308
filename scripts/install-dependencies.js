// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
