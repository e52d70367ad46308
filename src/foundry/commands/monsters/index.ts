export const MONSTER_COMMANDS = {};
