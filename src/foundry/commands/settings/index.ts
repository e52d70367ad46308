export const SETTINGS_COMMANDS = {};
