import * as v from "valibot";
import { UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { ownThemes } from "../../records/story/own-themes.js";
import { keyName, listKeys, storyOf } from "../../world/key/keys.js";
import { defineCommand } from "../command.js";

/** A level is restocked from its theme, so the last of one that is in use stays. */
export const removeTheme = defineCommand({
  from: "gm",
  input: v.object({ id: v.string() }),
  async run({ id }) {
    const { listThemes } = await import("../../../story/book.js");
    const isBuiltIn = listThemes().some((theme) => theme.id === id);
    const users = isBuiltIn ? [] : listKeys().filter((key) => storyOf(key)?.theme === id);
    if (users.length > 0) throw new UserError(t("Themes.InUse", { levels: listInWords(users.map(keyName)) }));
    await ownThemes.write(ownThemes.read().filter((theme) => theme.id !== id));
  },
});
