import { afterEach, expect, test, vi } from "vitest";
import { partyMembers } from "../../src/foundry/world/monsters/party.js";

afterEach(() => vi.unstubAllGlobals());

function membersAmong(id, sources) {
  const actors = sources.map((source) => ({ ...source, toObject: () => source }));
  vi.stubGlobal("Actor", vi.fn());
  vi.stubGlobal("game", { system: { id }, actors });
  return partyMembers().map(({ id }) => id);
}

test.each([
  ["dcc", "Player", { type: "Party", flags: { dcc: { partyMembers: [{ id: "brannoc" }] } } }],
  ["dnd5e", "character", { type: "group", system: { members: [{ actor: "brannoc" }] } }],
  ["pf2e", "character", { type: "party", system: { details: { members: [{ uuid: "Actor.brannoc" }] } } }],
  ["swade", "character", { type: "group", system: { members: ["Actor.brannoc"] } }],
])("%s: the party actor's roster decides who is a member", (system, type, party) => {
  expect(membersAmong(system, [party, { id: "brannoc", type }, { id: "retired", type }])).toEqual(["brannoc"]);
});

test("an Item Piles actor is no member, though it is a character that players own", () => {
  const character = (id, enabled) => ({ id, type: "character", flags: { "item-piles": { data: { enabled } } } });
  const actors = [character("brannoc", false), { ...character("chest", true), hasPlayerOwner: true }];
  expect(membersAmong("ose", actors)).toEqual(["brannoc"]);
});
