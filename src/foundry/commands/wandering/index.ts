export const WANDERING_COMMANDS = {};
