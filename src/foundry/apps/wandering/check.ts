import { send } from "../../commands/send.js";
import { notify, requireGM, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { currentLevel } from "../../compat.js";
import type { Key } from "../../records/key/key.js";
import { keyAt, keyName, keyToAttach } from "../../world/key/keys.js";
import { upgradeIfDue } from "../key/actions.js";

/** Makes the turn's check on a scene. Resolves to the groups met. */
export async function checkForWanderers(scene: Scene | null = canvas.scene) {
  requireGM();
  await upgradeIfDue(scene);
  const levelId = scene && currentLevel(scene);
  const key = keyAt(scene, levelId);
  if (key) return checkLevel(key);
  if (!scene) throw new UserError(t("Wandering.NoScene"));
  const other = keyToAttach(scene, levelId);
  const words = { scene: scene.name, name: other ? keyName(other) : "" };
  throw new UserError(t(other ? "Wandering.NotAttached" : "Wandering.NotStocked", words));
}

export async function checkLevel(
  { id }: Pick<Key, "id">,
  command: "wanderingCheck" | "sendWanderers" = "wanderingCheck",
) {
  const { groups, warnings } = await send(command, { keyId: id });
  for (const warning of warnings) notify("warn", warning);
  return groups;
}
