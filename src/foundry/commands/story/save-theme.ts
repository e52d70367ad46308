import * as v from "valibot";
import { check } from "../../../input.js";
import { themeSchema } from "../../../story/theme.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { ownThemes } from "../../records/story/own-themes.js";
import { defineCommand } from "../command.js";

/** Every client receives the whole setting. A built-in theme has about a tenth of this. */
const MOST_THEME_CHARACTERS = 500_000;

/** `replacing` is the JSON of the stored theme that the sender has seen. Any other is asked about, and given back. */
export const saveTheme = defineCommand({
  from: "gm",
  input: v.object({ theme: v.unknown(), replacing: v.optional(v.string()) }),
  async run({ theme: written, replacing }) {
    if (JSON.stringify(written).length > MOST_THEME_CHARACTERS) {
      throw new UserError(t("Themes.TooLong", { most: MOST_THEME_CHARACTERS.toLocaleString(game.i18n.lang) }));
    }
    const theme = check(themeSchema, written, "theme");
    const stored = ownThemes.read();
    const present = JSON.stringify(stored.find(({ id }) => id === theme.id));
    if (present && present !== replacing) return { id: theme.id, wouldReplace: present };
    (await import("../../../story/book.js")).checkWhole([theme]);
    await ownThemes.write([...stored.filter(({ id }) => id !== theme.id), theme]);
    return { id: theme.id };
  },
});
