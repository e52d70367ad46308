import * as v from "valibot";
import { UserError } from "../../common/errors.js";
import { paragraph } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { trueNature } from "../../records/treasure/true-nature.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";

/** Whispers what a magic item in a hoard's table really is. */
export const identifyRow = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  async run({ id }): Promise<void> {
    const row = game.tables.find((table) => table.results.has(id))?.results.get(id);
    const nature = row && trueNature.read(row);
    if (!nature) throw new UserError(t("Treasure.Errors.Gone"));
    await postCard({ content: paragraph(nature) });
  },
});
