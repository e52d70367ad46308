import * as v from "valibot";
import { type Foe, kindOf, sharesOwed } from "../../../loot/fallen.js";
import { countsIn, holdsAll } from "../../../loot/portions.js";
import { type EncounterStash, type Find, leftIn, withEncounter } from "../../../loot/stash.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { lootedMark, sparedMark } from "../../records/loot/marks.js";
import { stockedRoomOf } from "../../world/key/stocked-room.js";
import { isDefeated } from "../../world/loot/defeat.js";
import { bodyOf } from "../../world/loot/foes.js";
import { defineCommand } from "../command.js";
import { clearRoomOf } from "../key/cleared.js";
import { addAllToTally } from "../treasure/tally.js";
import { settle, withFoes } from "./encounter.js";
import { rollAfresh } from "./finds.js";
import { saveStash } from "./ledger.js";
import { encounterFor } from "./request.js";
import { requireFinished, undoHandOut } from "./transfer.js";

/** Takes a foe that was marked defeated by mistake off the card, with its loot. The ledger is written last. */
export const withdrawFoe = defineCommand({
  from: "gm",
  input: v.object({ id: v.string(), foe: v.string() }),
  async run({ id, foe: foeId }) {
    const before = await settle(encounterFor(id));
    const foe = before.foes.find((other) => other.id === foeId);
    if (!foe) throw new UserError(t("Loot.Errors.Changed"));
    requireFinished(before);
    const wasRolled = before.foes.indexOf(foe) < before.encounter.rolled;
    const find = wasRolled ? findToLose(before, foe) : undefined;
    const onBody = before.gifts.filter((gift) => typeof find === "object" && gift.finds?.includes(find.id));
    if (onBody.length > 0) await undoHandOut(before, onBody);

    const stash = await withoutFoe(encounterFor(id), foe, wasRolled, find);
    if (wasRolled && stash.encounter.method === "tally") {
      await addAllToTally([{ id: `${foe.id} withdrawn`, points: -(foe.cv ?? 0) }]);
    }
    const room = await putBack(foe);
    await saveStash({ ...stash, rooms: stash.rooms.filter((cleared) => cleared.id !== room) });
  },
});

/** Its kind's HD run on, so the dice that go may be a fellow's. Where its loot is pooled with others', all must go. */
function findToLose({ foes, finds, encounter }: EncounterStash, foe: Foe): Find | "all" | undefined {
  if (foe.provided || foe.hd === null) return undefined;
  if (encounter.method !== "shares") return finds.length > 0 ? "all" : undefined;
  const own = finds.find(({ id, kind }) => id === foe.id && kind === undefined);
  if (own) return own;
  const dice = sharesOwed(
    foes.slice(0, encounter.rolled).filter((other) => other !== foe),
    foe,
  );
  const diceIn = ({ hoard }: Find) => hoard.rolls.filter(({ purpose }) => purpose === "share").length;
  const alike = finds.filter((find) => find.kind === kindOf(foe) && diceIn(find) === dice);
  return dice === 0 ? undefined : (alike.find(({ id }) => id === foe.id) ?? alike.at(-1) ?? "all");
}

async function withoutFoe(
  stash: EncounterStash,
  foe: Foe,
  wasRolled: boolean,
  find?: Find | "all",
): Promise<EncounterStash> {
  const isGiven = find === "all" ? stash.gifts.length > 0 : find && !holdsAll(leftIn(stash), countsIn([find.hoard]));
  if (isGiven) throw new UserError(t("Loot.Errors.FoeHandedOut", { foe: foe.name }));
  const rolled = stash.encounter.rolled - Number(wasRolled);
  const counted = withEncounter(stash, { rolled, settled: rolled, withdrawn: (stash.encounter.withdrawn ?? 0) + 1 });
  const rest = withFoes(
    counted,
    stash.foes.filter(({ id }) => id !== foe.id),
  );
  return find === "all" ? rollAfresh(rest) : { ...rest, finds: stash.finds.filter(({ id }) => id !== find?.id) };
}

/** Lets the token give loot when it really falls. Returns its room, which is no longer cleared. */
async function putBack(foe: Foe): Promise<string | undefined> {
  const body = bodyOf(foe);
  if (!body) return undefined;
  if (isDefeated(body)) await sparedMark.write(body, foe.uuid);
  await lootedMark.erase(body);
  await clearRoomOf(body, false);
  return stockedRoomOf(body)?.stashId;
}
