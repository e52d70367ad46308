import type { StockedRoom } from "../../../stocking/plan.js";
import { t } from "../../common/i18n.js";

/** What a room's colour and symbol stand for. */
type RoomMark = StockedRoom["contents"] | "cleared";

export function markOf({ cleared, contents }: Pick<StockedRoom, "contents"> & { cleared?: boolean }): RoomMark {
  return cleared ? "cleared" : contents;
}

// Font Awesome's glyphs, by code point because SVG text has no ::before.
const [SKULL, COINS, WARNING, CLOSED_EYE, STAR, TICK, WAND] = "\uf54c\uf51e\uf071\uf070\uf005\uf00c\ue2ca";
export const [ENTRANCE = "", STAIRS = "", DOUBT = ""] = "\uf52b\ue289\u003f";

const SYMBOLS: Record<string, string | undefined> = {
  "monster-treasure": `${SKULL}${COINS}`,
  monster: SKULL,
  "hidden-treasure": `${CLOSED_EYE}${COINS}`,
  "trapped-treasure": `${WARNING}${COINS}`,
  trap: WARNING,
  hiding: CLOSED_EYE,
  special: WAND,
  reserved: STAR,
  cleared: TICK,
};

export const symbolOf = (mark: RoomMark) => SYMBOLS[mark] ?? "";

export function markInWords(mark: RoomMark): string {
  return t(mark === "cleared" ? "Key.Buttons.Cleared" : `Key.Contents.${mark}`);
}
