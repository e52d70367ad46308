import { dnd5eMaking } from "./make-dnd5e.js";
import { pf2eMaking } from "./make-pf2e.js";
import type { Making } from "./making.js";

/** For the systems that have no templates. The fields are those in which any of them keeps a price or a weight. */
const PLAIN: Making = {
  // prettier-ignore
  fields: [
    "magicItem", "cost", "costDenomination", "price", "value", "gp", "weight", "weight6", "weightCoins", "slots",
    "containerId",
  ],
  takes: () => undefined,
  tagsOf: () => [],
  finish: (template) => template,
};

const shadowdarkMaking: Making = {
  ...PLAIN,
  scroll: ({ name, uuid }) => ({
    name: `Scroll of ${name}`,
    type: "Scroll",
    system: { spellUuid: uuid, quantity: 1, cost: {} },
  }),
};

const MAKERS = new Map(Object.entries({ dnd5e: dnd5eMaking, pf2e: pf2eMaking, shadowdark: shadowdarkMaking }));

export const makingFor = (systemId: string): Making => MAKERS.get(systemId) ?? PLAIN;
