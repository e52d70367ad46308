import { hashText } from "../../../dice/random.js";
import { type Foe, strongest } from "../../../loot/fallen.js";
import { type EncounterStash, withEncounter } from "../../../loot/stash.js";
import { derivedId } from "../../common/documents.js";
import { t } from "../../common/i18n.js";
import { lootedMark } from "../../records/loot/marks.js";
import { lootOptions } from "../../records/loot/options.js";
import { bodyOf } from "../../world/loot/foes.js";
import { ledgerPage } from "../../world/loot/ledger.js";
import { defaultMethod, houseCoinage } from "../../world/treasure/house-rules.js";
import { addAllToTally } from "../treasure/tally.js";
import { bringCardDown } from "./cards.js";
import { findHomes } from "./destinations.js";
import { rollFinds } from "./finds.js";
import { saveStash } from "./ledger.js";
import { handOut } from "./transfer.js";

/** Its id and seed come from its first foe, so that two tabs that both believed themselves in charge write the same. */
export function newEncounter(place: string, firstUuid: string): EncounterStash {
  let id = derivedId(`${place} ${firstUuid}`);
  // That foe may have been taken off an earlier card.
  while (ledgerPage(id)) id += "+";
  const seed = (hashText(firstUuid) >>> 0).toString(36);
  const encounter = { place, method: defaultMethod("fallen"), open: true, sacked: false, rolled: 0, settled: 0 };
  return { id, title: "", seed, coinage: houseCoinage(), encounter, finds: [], gifts: [], foes: [], rooms: [] };
}

/** The encounter is named for the strongest of them. */
export function withFoes(stash: EncounterStash, foes: Foe[]): EncounterStash {
  const leader = strongest(foes);
  const scene = game.scenes.get(leader?.token.split(".")[1] ?? "");
  return {
    ...stash,
    foes,
    title: leader && scene ? t("Loot.Title", { foe: leader.name, scene: scene.name }) : stash.title || t("Loot.Found"),
  };
}

/** Rolls for the foes that have not been rolled for. The loot reaches the ledger before it goes anywhere else. */
export async function rollWaiting(stash: EncounterStash, closing: boolean): Promise<void> {
  const finds = await rollFinds(stash, stash.encounter.rolled, closing);
  const counted = withEncounter(stash, { rolled: stash.foes.length, open: !closing });
  const saved = await saveStash({ ...counted, finds: [...stash.finds, ...finds] });
  const { where } = lootOptions.read();
  if (where === "card" || finds.length === 0) return;

  const { shares, note } = await findHomes(saved, finds, where);
  const noted = withEncounter(saved, { note: note ?? saved.encounter.note });
  await (shares.length > 0 ? handOut(noted, shares) : saveStash(noted));
}

/** All that follows a roll. Each step may be repeated, and the last records that none is owed. */
export async function settle(stash: EncounterStash): Promise<EncounterStash> {
  const { method, rolled, settled } = stash.encounter;
  const foes = stash.foes.slice(settled, rolled);
  if (foes.length === 0) return stash;
  if (method === "tally") await addAllToTally(foes.map(({ id, cv = 0 }) => ({ id, points: cv })));
  await bringCardDown(stash);
  await markLooted(foes);
  return saveStash(withEncounter(stash, { settled: rolled }));
}

async function markLooted(foes: Foe[]): Promise<void> {
  const bodies = foes.flatMap((foe) => {
    const body = bodyOf(foe);
    return body ? { scene: body.parent, mark: { _id: body.id, flags: lootedMark.flags(foe.uuid) } } : [];
  });
  for (const scene of new Set(bodies.map((body) => body.scene))) {
    await scene?.updateEmbeddedDocuments(
      "Token",
      bodies.flatMap((body) => (body.scene === scene ? body.mark : [])),
    );
  }
}
