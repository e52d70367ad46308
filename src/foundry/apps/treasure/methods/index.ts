import { depthForm } from "./depth.js";
import { deviceForm } from "./device.js";
import { luckForm } from "./luck.js";
import { sharesForm } from "./shares.js";
import { tallyForm } from "./tally.js";
import { typeForm } from "./type.js";
import { xpForm } from "./xp.js";
import type { MethodForm } from "./form.js";

export const METHOD_FORMS = new Map<string, MethodForm>([
  ["shares", sharesForm],
  ["xp", xpForm],
  ["depth", depthForm],
  ["type", typeForm],
  ["luck", luckForm],
  ["tally", tallyForm],
  ["device", deviceForm],
]);
