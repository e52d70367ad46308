import { registerExecutor } from "../executor.js";

export function registerLoot(): void {
  registerExecutor();
}
