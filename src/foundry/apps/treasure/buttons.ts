import { postCard } from "../../commands/chat.js";
import { natureFlag } from "../../commands/treasure/search-table.js";
import { stashFlag } from "../../commands/treasure/stored-hoard.js";
import { UserError } from "../../common/errors.js";
import { literal } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { drawnAsButton } from "../button.js";
import { openHandOut } from "../loot/hand-out.js";

export const TREASURE_MARKERS = {
  identify: drawnAsButton("fa-wand-sparkles", (id) => {
    const row = game.tables.find((table) => table.results.has(id))?.results.get(id);
    const nature = row && natureFlag.read(row);
    if (!nature) throw new UserError(t("Treasure.Errors.Gone"));
    return postCard({ content: `<p>${literal(nature)}</p>` });
  }),
  "saved-hoard": drawnAsButton("fa-hand-holding-dollar", (id) => {
    // A page keeps its id, but not its UUID, when its entry is duplicated or imported.
    const holder = game.messages.get(id) ?? game.journal.find((entry) => entry.pages.has(id))?.pages.get(id);
    const stash = holder && stashFlag.read(holder);
    if (!stash) throw new UserError(t("Treasure.Errors.Gone"));
    return openHandOut(stash);
  }),
};
