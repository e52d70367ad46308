import { type Roller, startRolling } from "../../../dice/roller.js";
import { countOf } from "../../../monsters/names.js";
import { rollWanderers, type Wanderers } from "../../../stocking/wandering.js";
import { rollHoardWith } from "../../../treasure/roll-hoard.js";
import { postCard } from "../chat.js";
import { requireGM, UserError } from "../../common/errors.js";
import { renderStored } from "../../common/html.js";
import { listInWords, t } from "../../common/i18n.js";
import { readStocking, type Stocking } from "../../records/key/record.js";
import { keyName } from "../../world/key/room-view.js";
import { markerWriter } from "../../common/marker.js";
import { groupView } from "../../world/monsters/group-view.js";
import { wanderingOptions } from "../../world/wandering/options.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { hoardView, holdsNothing } from "../../world/treasure/hoard-view.js";
import { houseRules, xpOptions } from "../../world/treasure/options.js";
import { beforeWriting } from "../treasure/write-hook.js";
import { dungeonAround } from "../../world/wandering/levels.js";
import { encounterFlag } from "../../records/wandering/wanderers.js";

const rollAnyway = markerWriter("wander-anyway");
const place = markerWriter("wander-place");
const handOut = markerWriter("wander-pockets");

/** Makes the turn's check, and whispers what comes of it. Resolves to the groups met. */
export async function wanderingCheck(scene: Scene | null = canvas.scene, stocking?: Stocking) {
  requireGM();
  const here = stocking ?? readStocking(scene);
  if (!here) throw new UserError(scene ? t("Wandering.NotStocked", { scene: scene.name }) : t("Wandering.NoScene"));

  const { chance, die } = wanderingOptions.read();
  // Foundry's own dice make the check, but the card holds no roll: that would tell players that one was made.
  const { total } = await new Roll(`1d${die}`).evaluate({ allowInteractive: false });
  const check = t("Wandering.Rolled", { total, die });
  if (total > die - chance) return meetWanderers(here, check);

  const button = rollAnyway(`${here.id}-${here.sceneId ?? ""}`, t("Wandering.RollAnyway"));
  await postCard({ content: await renderStored("wandering/card", { name: keyName(here), check, buttons: [button] }) });
  return [];
}

export async function meetWanderers(here: Stocking, check = "") {
  const tables = await loadTables();
  const roller = startRolling({ tables });
  const { groups, fighting, via } = await rollWanderers(await dungeonAround(here, tables), roller.random);
  const title = listInWords(groups.map(({ name, count }) => countOf(name, count)));
  const pockets = rollPockets(here, groups, title, roller);
  const onMap = here.areas.length > 0;
  const tokens = groups.flatMap(({ uuid, count }) =>
    uuid && onMap ? Array.from({ length: count }, () => ({ id: foundry.utils.randomID(), uuid })) : [],
  );

  const _id = foundry.utils.randomID();
  const carried = pockets && !holdsNothing(pockets);
  const content = await renderStored("wandering/card", {
    name: keyName(here),
    check: [check, ...via].filter(Boolean).join(" → "),
    groups: groups.map((group) => ({ ...groupView(group, here.rules), textOnly: onMap && !group.uuid })),
    fighting,
    pockets: carried && hoardView(pockets, { links: true, bare: true }),
    emptyPockets: pockets && !carried,
    buttons: [
      ...(tokens.length > 0 ? [place(_id, t("Wandering.Place"))] : []),
      ...(carried ? [handOut(_id, t("Wandering.HandOut"))] : []),
    ],
  });
  const key = { id: here.id, sceneId: here.sceneId };
  await postCard({ _id, content, flags: encounterFlag.flags({ key, title, tokens, pockets }) });
  return groups.map(({ name, hd, count, uuid }) => ({ name, hd, count, uuid }));
}

/** Only the XP method has a rule for what wanderers carry. */
function rollPockets({ rules }: Stocking, groups: Wanderers["groups"], name: string, roller: Roller) {
  if (rules.method !== "xp" || !xpOptions.read().pockets) return undefined;
  const monsters = groups.filter(({ style }) => style !== "none");
  if (monsters.length === 0) return undefined;
  const pockets = rollHoardWith({ ...houseRules("xp"), method: "xp", monsters, wandering: true }, roller);
  return holdsNothing(pockets) ? pockets : beforeWriting(pockets, { to: "chat", name });
}
