import { MODULE_ID } from "../common/identity.js";
import { announceChange, FACTS, ROSTER } from "../world/changes.js";

const touches = (changed: object, path: string) => foundry.utils.hasProperty(changed, path);

/** Tables are read once, with the Items and Actors that they link, and windows show what follows from monsters' facts. */
export function announceChanges(): void {
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}RollTable`, ({ uuid }: RollTable.Implementation) => announceChange(uuid));
    Hooks.on(`${action}TableResult`, ({ parent }: TableResult.Implementation) => announceChange(parent?.uuid ?? ""));
    Hooks.on(`${action}Item`, ({ uuid }: Item.Implementation) => announceChange(uuid));
    Hooks.on(`${action}Actor`, ({ uuid }: Actor.Implementation) => announceChange(uuid));
  }
  Hooks.on("createActor", () => announceChange(ROSTER));
  Hooks.on("deleteActor", () => announceChange(ROSTER));
  Hooks.on("updateActor", (_actor, changed) => {
    if (touches(changed, "name") || touches(changed, "ownership")) announceChange(ROSTER);
    // A removed flag comes under one key in Foundry 13 and another in 14.
    const flags = Object.keys(Object(foundry.utils.getProperty(changed, `flags.${MODULE_ID}`)));
    if (flags.some((key) => key.endsWith("facts"))) announceChange(FACTS);
  });
}
