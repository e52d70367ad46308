import { type Roller, startRolling } from "../../dice/roller.js";
import { countOf } from "../../monsters/names.js";
import { rollWanderers, type Wanderers } from "../../stocking/wandering.js";
import { rollHoardWith } from "../../treasure/roll-hoard.js";
import { postCard } from "../chat.js";
import { requireGM, UserError } from "../errors.js";
import { renderStored } from "../html.js";
import { listInWords, t } from "../i18n.js";
import { readStocking, reread, type Stocking } from "../key/record.js";
import { keyName } from "../key/room-view.js";
import { openHandOut } from "../loot/hand-out.js";
import { defineButton } from "../markers.js";
import { groupView } from "../monsters/group-view.js";
import { defineOptions, number } from "../options.js";
import { loadTables } from "../tables/own-tables.js";
import { hoardView, holdsNothing } from "../treasure/hoard-view.js";
import { houseRules, xpOptions } from "../treasure/options.js";
import { beforeWriting } from "../treasure/write-hook.js";
import { dungeonAround } from "./levels.js";
import { placeWanderers } from "./place.js";
import { type Encounter, encounterFlag } from "./wanderers.js";

const wanderingOptions = defineOptions("wandering", { chance: number(1, 1, 100), die: number(6, 1, 100) });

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

async function meetWanderers(here: Stocking, check = "") {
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

function encounterOn(cardId: string): Encounter {
  const encounter = encounterFlag.read(game.messages.get(cardId) ?? {});
  if (!encounter) throw new UserError(t("Wandering.CardGone"));
  return encounter;
}

const rollAnyway = defineButton("wander-anyway", "fa-dice", (argument) => {
  const [id = "", sceneId] = argument.split("-");
  return meetWanderers(reread({ id, sceneId: sceneId || null }));
});

const place = defineButton("wander-place", "fa-location-dot", (cardId) => placeWanderers(encounterOn(cardId)));

const handOut = defineButton("wander-pockets", "fa-coins", (cardId) => {
  const { title, pockets } = encounterOn(cardId);
  return pockets && openHandOut({ id: cardId, title, hoard: pockets });
});
