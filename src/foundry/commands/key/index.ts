export const KEY_COMMANDS = {};
