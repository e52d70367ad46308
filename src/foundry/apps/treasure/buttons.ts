import { send } from "../../commands/send.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { savedHoard } from "../../records/treasure/saved-hoard.js";
import { pageWithId } from "../../world/treasure/caches.js";
import { drawnAsButton } from "../button.js";
import { openHandOut } from "../loot/hand-out.js";

export const TREASURE_MARKERS = {
  identify: drawnAsButton("fa-wand-sparkles", (id) => send("identifyRow", { id })),
  "saved-hoard": drawnAsButton("fa-hand-holding-dollar", (id) => {
    const holder = game.messages.get(id) ?? pageWithId(id);
    const named = holder && savedHoard.read(holder);
    if (!named) throw new UserError(t("Treasure.Errors.Gone"));
    return openHandOut(named);
  }),
  "fit-the-game": drawnAsButton("fa-scale-balanced", () => send("fitTheGame", {})),
};
