import { saveOptions } from "./save-options.js";

export const SETTINGS_COMMANDS = { saveOptions };
