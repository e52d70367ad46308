import * as v from "valibot";
import { t } from "../../common/i18n.js";
import { moraleInWords } from "../../world/key/meeting.js";
import { encounterOn } from "../../world/wandering/encounter.js";
import { defineCommand } from "../command.js";
import { whisperTemper } from "../key/temper.js";

export const rollWanderersMorale = defineCommand({
  from: "gm",
  input: v.object({ cardId: v.string() }),
  async run({ cardId }) {
    await whisperTemper(t("Key.Wandering"), await moraleInWords(encounterOn(cardId).groups ?? []));
  },
});
