/** XP for a monster of under 1 HD, of 1 HD, of 2 HD and so on; past the list, each Hit Die adds `beyond`. */
const XP_TABLES = {
  lotfp: { byHd: [5, 10, 25, 50, 75, 100, 250, 500, 750, 1000, 1250, 1500], beyond: 0 },
  bx: {
    byHd: [
      5, 10, 20, 35, 75, 175, 275, 450, 650, 900, 900, 1100, 1100, 1350, 1350, 1350, 1350, 2000, 2000, 2000, 2000, 2500,
    ],
    beyond: 250,
  },
  acks: {
    byHd: [
      5, 10, 20, 50, 80, 200, 320, 440, 600, 700, 850, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400, 2600, 2800, 3000,
    ],
    beyond: 250,
  },
};

type XpTable = keyof typeof XP_TABLES;

export const XP_TABLE_NAMES = ["lotfp", "bx", "acks"] as const satisfies XpTable[];

export function xpFor(hd: number, table: XpTable = "lotfp"): number {
  const { byHd, beyond } = XP_TABLES[table];
  const dice = Math.max(0, Math.floor(hd));
  const row = Math.min(dice, byHd.length - 1);
  return (byHd[row] ?? 0) + (dice - row) * beyond;
}
