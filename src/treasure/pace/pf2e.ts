import type { Grade, Wealth } from "./wealth.js";

/** Gold pieces in coin and goods, for a party of four, over each of its levels. The rest of its wealth is items. */
const CURRENCY = [
  40, 70, 120, 200, 320, 500, 720, 1000, 1400, 2000, 2800, 4000, 6000, 9000, 13_000, 20_000, 30_000, 48_000, 80_000,
  140_000,
];

const XP_A_LEVEL = 1000;

/** A level brings two of each of these, which with the currency come near to the game's total. */
const ITEMS = [
  { above: 1, consumable: false },
  { above: 0, consumable: false },
  { above: 1, consumable: true },
  { above: 0, consumable: true },
  { above: -1, consumable: true },
];

export function pf2eWealth(partyLevel: number): Wealth {
  const within = (level: number) => Math.min(CURRENCY.length, Math.max(1, level));
  const grades = ITEMS.map(({ above, consumable }): Grade => {
    const level = within(partyLevel + above);
    const has: Grade["has"] = (item) => item.level === level && !!item.consumable === consumable;
    const most = consumable ? 50 * level : 100 * level ** 2;
    return { odds: 1, consumable, has, worth: [0, most], discount: 0.1 };
  });
  const goldPerXp = (CURRENCY[within(partyLevel) - 1] ?? 0) / XP_A_LEVEL;
  return { goldPerXp, xpPerItem: XP_A_LEVEL / (2 * ITEMS.length), grades };
}
