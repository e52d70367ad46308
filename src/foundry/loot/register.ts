import { registerExecutor } from "../executor.js";
import { offerIdentifying } from "./identify.js";
import { offerSceneOptOut } from "./options.js";
import { watchForDefeat } from "./signals.js";

export function registerLoot(): void {
  registerExecutor();
  watchForDefeat();
  offerSceneOptOut();
  offerIdentifying();
}
