/* global setHp, tokens */
// What the loot commands' tests add: reading the ledger, and sending what a card's buttons would.
import { actorNamed, ambushBy, arrive } from "../../support/loot.js";
import { openWorld } from "../harness/index.js";

export * from "../../support/loot.js";

/** An orc's one share, in copper. */
export const ORC = 10_000;

export const openAmbush = (options) => ambushBy(openWorld, options);
export const uuidOf = (tab, name) => `Actor.${actorNamed(tab.world, name)._id}`;
export const party = (tab) => ["Brannoc", "Isolde", "Tuck", "Wren"].map((name) => uuidOf(tab, name));

/** Every stash in the ledger as the module reads it, with what is `left` and its `revision`. */
export function stashes(tab) {
  return tab.run(async () => {
    const { allHeads, readStash } = await sandbox.source("foundry/world/loot/ledger");
    const { leftIn, revisionOf } = await sandbox.source("loot/stash");
    const read = (stash) => ({ ...stash, left: leftIn(stash), revision: revisionOf(leftIn(stash)) });
    return JSON.parse(JSON.stringify(allHeads().map(({ id }) => read(readStash(id)))));
  });
}

export const lastStash = async (tab) => (await stashes(tab)).at(-1);
export const fallen = async (tab) => (await stashes(tab)).flatMap(({ foes }) => foes.map(({ name }) => name));
export const shareDice = ({ left }) => left.rolls.filter(({ purpose }) => purpose === "share").length;
export const tally = (tab) =>
  tab.run(async () => (await sandbox.source("foundry/records/treasure/tally")).tallyRecord.read().tally);

export async function enter(tab, hoard, id = "chest") {
  await tab.send("enterLoot", { id, title: "The chest", hoard });
}

/** Sends a command about the last stash, as it now stands. */
export async function act(tab, command, input) {
  const { id, revision, gifts } = await lastStash(tab);
  return tab.send(command, { id, revision, handOut: gifts.at(-1)?.handOut ?? "", ...input });
}

export const give = (tab, name, input) => act(tab, "giveLoot", { to: uuidOf(tab, name), ...input });

/** The key of each thing that is left, by its name. */
export async function keysOf(tab) {
  const lines = await tab.call("loot/portions", "linesIn", (await lastStash(tab)).left);
  return Object.fromEntries(lines.map(({ key, thing }) => [thing.coin ?? thing.name, key]));
}

/** Makes each write of `action` go wrong in turn, both ways, in a fresh copy of the world, and calls `check` after. */
export async function forEachFault(world, action, check, { skip = 0 } = {}) {
  const saved = world.save();
  const { length } = await world.writesDuring(() => action(world));
  for (let nth = skip + 1; nth <= length; nth++) {
    for (const fault of ["failWrite", "crashAtWrite"]) {
      const copy = await arrive(await openWorld({ saved }));
      copy[fault](nth);
      await action(copy).catch(() => {});
      await copy.settle();
      copy[fault](0);
      if (fault === "crashAtWrite") await copy.reload().then(() => arrive(copy));
      await check(copy, `${fault} ${nth}`);
      await copy.close();
    }
  }
}

export const revive = (world, name, at = 0) =>
  world.run(async ([name, at]) => void (await setHp(tokens(name)[at], 4)), [name, at]);
export const withdraw = async (world, at) =>
  act(world, "withdrawFoe", { foe: (await lastStash(world)).foes.at(at).id });

export const addTokens = (world, name, count) =>
  world.run(
    async ([name, count]) => {
      const [{ parent, actorId }] = tokens(name);
      await parent.createEmbeddedDocuments("Token", Array(count).fill({ name, actorId }));
    },
    [name, count],
  );
