import * as v from "valibot";
import { paragraph } from "../../common/html.js";
import { postCard } from "../chat.js";
import { defineCommand } from "../command.js";

/** Shows everyone these words and nothing else: not even the room's number or name. */
export const readAloud = defineCommand({
  from: "gm",
  input: v.object({ paragraphs: v.pipe(v.array(v.string()), v.minLength(1)) }),
  async run({ paragraphs }, sender) {
    const words = paragraphs.map(paragraph).join("");
    const content = `<blockquote class="hoardwright hoardwright-aloud">${words}</blockquote>`;
    await postCard({ content, whisper: [], speaker: { alias: sender.name } });
  },
});
