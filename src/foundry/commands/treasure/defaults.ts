// Some defaults have changed since the first release. A world that was in use keeps what it had, and is asked.
import * as v from "valibot";
import { derivedId } from "../../common/documents.js";
import { renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import { defaultsKept } from "../../records/treasure/defaults-kept.js";
import { stockingOptions } from "../../world/stocking/options.js";
import { gameHasPace, treasureOptions, xpOptions } from "../../world/treasure/options.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";

const CARD_ID = derivedId("fit the game");

const fitButton = markerWriter("fit-the-game");

export const keepOldDefaults = defineCommand({
  from: "gm",
  input: v.object({}),
  async run(): Promise<void> {
    if (defaultsKept.read()) return;
    await xpOptions.write({ goods: false });
    if (gameHasPace()) {
      await treasureOptions.write({ pace: "method" });
      if (stockingOptions.read().choice === "budget") await stockingOptions.write({ choice: "matched" });
      const content = await renderStored("treasure/fit", { button: fitButton("", t("Treasure.Fit.Button")) });
      if (!game.messages.has(CARD_ID)) await postCard({ _id: CARD_ID, content });
    }
    await defaultsKept.write(true);
  },
});

export const fitTheGame = defineCommand({
  from: "gm",
  input: v.object({}),
  async run(): Promise<void> {
    await treasureOptions.write({ pace: "game" });
    await stockingOptions.write({ choice: "budget" });
    await game.messages.get(CARD_ID)?.update({ content: await renderStored("treasure/fit", {}) });
  },
});
