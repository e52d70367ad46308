import * as v from "valibot";
import { countsToShow, leftIn } from "../../../loot/stash.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { takeCardMark } from "../../records/loot/marks.js";
import { stashFor } from "../../world/loot/ledger.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";
import { beforeWriting } from "../../world/treasure/write-hook.js";
import { deleteCards } from "./cards.js";
import { saveStash } from "./ledger.js";
import { stashFields } from "./request.js";
import { paidFor } from "./transfer.js";

/** Posts the players' card, in place of any earlier one, and gives its UUID. */
export const showLoot = defineCommand({
  from: "gm",
  input: v.object({ ...stashFields, title: v.optional(v.string()) }),
  // The stash's own title can name a monster or a room that the players know nothing of.
  async run({ title = t("Loot.Found"), ...request }) {
    const stash = await paidFor(stashFor(request));
    const left = leftIn(stash);
    await saveStash({
      ...stash,
      onOffer: true,
      showing: { id: foundry.utils.randomID(), title, counts: countsToShow(stash) },
    });

    // The card is drawn from the ledger. This list is what the log keeps if the module is switched off.
    const hoard = hoardView(beforeWriting(left, { to: "chat", name: title }), { players: true });
    const content = await renderStored("loot/take-frame", { title, hoard });
    const earlier = game.messages.filter((message) => takeCardMark.peek(message) === stash.id);
    const card = await postCard({ content, whisper: [], flags: takeCardMark.flags(stash.id) });
    await deleteCards(earlier);
    return card.uuid;
  },
});

export const closeTakeCard = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  async run({ id }) {
    await saveStash({ ...stashFor({ id }), onOffer: false });
  },
});
