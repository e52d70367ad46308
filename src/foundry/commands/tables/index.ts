export const TABLE_COMMANDS = {};
