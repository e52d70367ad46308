import { type Roller, startRolling } from "../../../dice/roller.js";
import { countOf } from "../../../monsters/names.js";
import { type Errand, errandOf } from "../../../stocking/errands.js";
import { rollWanderers, type Wanderers } from "../../../stocking/wandering.js";
import { DISTANCE_DICE, reacts } from "../../../systems/play/index.js";
import { holdsNothing } from "../../../treasure/describe.js";
import { rollHoardWith } from "../../../treasure/roll-hoard.js";
import { renderStored } from "../../common/html.js";
import { listInWords, t, tCount } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import type { Key } from "../../records/key/key.js";
import { encounterRecord } from "../../records/wandering/wanderers.js";
import { loadActors } from "../../world/key/actors.js";
import { referencesIn, roomLink } from "../../world/key/key-context.js";
import { keyName, readLevel, sceneOf } from "../../world/key/keys.js";
import { haveMorale, reactionInWords, secretRoll } from "../../world/key/meeting.js";
import { titleOf } from "../../world/key/room-names.js";
import { groupView } from "../../world/monsters/group-view.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { houseRules } from "../../world/treasure/house-rules.js";
import { xpOptions } from "../../world/treasure/options.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { dungeonAround } from "../../world/wandering/levels.js";
import { postCard } from "../chat.js";

export interface Meeting {
  groups: { name: string; hd: number; count: number; uuid?: string }[];
  warnings: string[];
}

/** Rolls on a level's table, and whispers who comes. */
export async function meetWanderers(key: Key, check?: { turn: string; rolled: string }): Promise<Meeting> {
  const warnings = new Set<string>();
  const roller = startRolling({ tables: await loadTables() });
  const { groups, fighting, via } = await rollWanderers(await dungeonAround(key, warnings), roller.random);
  const title = listInWords(groups.map(({ name, count }) => countOf(name, count)));
  const pockets = rollPockets(key, groups, title, roller);
  const level = readLevel(key);
  const context = { ...key, ...level };
  const { linked, roomWith } = referencesIn(context);
  const onMap = level.areas.length > 0;
  const tokens = groups.flatMap(({ uuid, count }) =>
    uuid && onMap ? Array.from({ length: count }, () => ({ id: foundry.utils.randomID(), uuid })) : [],
  );

  const actors = await loadActors(groups);
  const _id = foundry.utils.randomID();
  const carried = pockets && !holdsNothing(pockets);
  const content = await renderStored("wandering/card", {
    name: keyName(key),
    turn: check?.turn,
    rolled: [check?.rolled, ...via].filter(Boolean).join(" → "),
    groups: groups.map((group) => {
      const here = { ...level, level: key.rules.level };
      const { doing, faction, from }: Errand = group.follows ? {} : errandOf(group, here, roller.random);
      const home = roomWith(from);
      const atHome = home?.monsters.find(({ name }) => name === group.name)?.count ?? 0;
      return {
        ...groupView(group, true, actors.get(group.uuid ?? "")),
        faction: faction && t("Key.OfFaction", { name: faction }),
        doing: !fighting && linked(doing),
        from: home && roomLink(home, context, titleOf(home, key)),
        origin: group.count > atHome ? t("Wandering.Kin") : tCount("Wandering.From", group.count),
        follows: group.follows,
        textOnly: onMap && !group.uuid,
      };
    }),
    fighting,
    distance: groups.length > 0 && distanceInWords(await secretRoll(DISTANCE_DICE), sceneOf(key)?.grid.units),
    reaction: groups.some(reacts) && (await reactionInWords()),
    pockets: carried && hoardView(pockets, { links: true, bare: true }),
    emptyPockets: pockets && !carried,
    buttons: [
      tokens.length > 0 && markerWriter("wander-place")(_id, t("Wandering.Place")),
      tokens.length > 0 && markerWriter("wander-fight")(_id, t("Key.Buttons.Fight")),
      haveMorale(actors.values()) && markerWriter("wander-morale")(_id, t("Key.Buttons.Morale")),
      carried && markerWriter("wander-pockets")(_id, t("Wandering.HandOut")),
    ].filter(Boolean),
  });
  const met = groups.map(({ name, hd, count, uuid }) => ({ name, hd, count, uuid }));
  const flags = encounterRecord.flags({ key: { id: key.id }, title, groups: met, tokens, pockets });
  await postCard({ _id, content, flags });
  return { groups: met, warnings: [...warnings] };
}

/** Games that measure in metres make five feet a metre and a half. */
function distanceInWords(feet: number, units = ""): string {
  const metric = /^m(?:\.|et(?:re|er)s?)?$/i.test(units.trim());
  return t(metric ? "Wandering.Metres" : "Wandering.Feet", { distance: metric ? (feet * 3) / 10 : feet });
}

/** Only the XP method has a rule for what wanderers carry. */
function rollPockets({ rules }: Key, groups: Wanderers["groups"], name: string, roller: Roller) {
  if (rules.method !== "xp" || !xpOptions.read().pockets) return undefined;
  const monsters = groups.filter(({ style }) => style !== "none");
  if (monsters.length === 0) return undefined;
  const pockets = rollHoardWith({ ...houseRules("xp"), method: "xp", monsters, wandering: true }, roller);
  return holdsNothing(pockets) ? pockets : beforeWriting(pockets, { to: "chat", name });
}
