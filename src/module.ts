import { offerLaunchers } from "./foundry/hooks/index.js";
import { registerMarkers } from "./foundry/markers.js";
import { registerStoredSettings } from "./foundry/stored.js";

// @ts-expect-error Replaced by a plain list once every feature has its register.ts.
const features: Record<string, Record<string, () => void>> = import.meta.glob("./foundry/*/register.ts", {
  eager: true,
});

Hooks.once("init", () => {
  registerStoredSettings();
  registerMarkers();
  for (const feature of Object.values(features)) for (const register of Object.values(feature)) register();
  offerLaunchers();
});
