import { choice, defineOptions, toggle } from "../options.js";

export const lootOptions = defineOptions("loot", {
  when: choice(["each", "end", "off"], "each"),
  where: choice(["card", "body", "pile"], "card"),
  takes: toggle(true),
});
