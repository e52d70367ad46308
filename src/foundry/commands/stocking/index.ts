export const STOCKING_COMMANDS = {};
