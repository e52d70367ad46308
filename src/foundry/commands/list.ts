// Every command by its name. Only a tab that executes one loads this.
import * as v from "valibot";
import { UserError } from "../common/errors.js";
import { t } from "../common/i18n.js";
import type { Command } from "./command.js";
import { KEY_COMMANDS } from "./key/index.js";
import { LOOT_COMMANDS } from "./loot/index.js";
import { MONSTER_COMMANDS } from "./monsters/index.js";
import { SETTINGS_COMMANDS } from "./settings/index.js";
import { STOCKING_COMMANDS } from "./stocking/index.js";
import { STORY_COMMANDS } from "./story/index.js";
import { TABLE_COMMANDS } from "./tables/index.js";
import { TREASURE_COMMANDS } from "./treasure/index.js";
import { WANDERING_COMMANDS } from "./wandering/index.js";

export const COMMANDS = {
  ...KEY_COMMANDS,
  ...LOOT_COMMANDS,
  ...MONSTER_COMMANDS,
  ...SETTINGS_COMMANDS,
  ...STOCKING_COMMANDS,
  ...STORY_COMMANDS,
  ...TABLE_COMMANDS,
  ...TREASURE_COMMANDS,
  ...WANDERING_COMMANDS,
};

const byName = new Map<string, Command>(Object.entries(COMMANDS));

export async function runCommand(name: string, input: unknown, sender: User.Stored): Promise<unknown> {
  const command = byName.get(name);
  if (command?.from === "gm" && !sender.isGM) throw new UserError(t("Errors.OnlyGM"));
  const checked = command && v.safeParse(command.input, input);
  if (!command || !checked?.success) throw new UserError(t("Executor.Unreadable"), { cause: checked?.issues });
  return command.run(checked.output, sender);
}
