import { cpus } from "node:os";
import { benchHoards } from "./hoards.js";
import { benchOwnThings } from "./own-things.js";
import { benchKeys } from "./keys.js";
import { benchLoot } from "./loot.js";
import { benchRooms } from "./rooms.js";
import { benchSize } from "./size.js";
import { benchStocking } from "./stocking.js";
import { benchStory } from "./story.js";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const bench of [
  benchHoards,
  benchRooms,
  benchStocking,
  benchStory,
  benchKeys,
  benchLoot,
  benchOwnThings,
  benchSize,
]) {
  for (const { name, ratio, target } of await bench()) {
    console.log(
      `${ratio <= target ? "met   " : "MISSED"} ${ratio.toFixed(2).padStart(6)} (at most ${target})  ${name}`,
    );
    if (ratio > target) process.exitCode = 1;
  }
}
