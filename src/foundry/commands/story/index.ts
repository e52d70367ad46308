import { removeTheme } from "./remove-theme.js";
import { saveTheme } from "./save-theme.js";

export const STORY_COMMANDS = { removeTheme, saveTheme };
