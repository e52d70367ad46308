import { startRolling } from "../../../../dice/roller.js";
import { rankOf } from "../../../../monsters/levels.js";
import { deviceAsMagic } from "../../../../treasure/devices/cache.js";
import { PLACES } from "../../../../treasure/devices/lists.js";
import { rollDeviceWith } from "../../../../treasure/devices/roll-device.js";
import { emptyHoard } from "../../../../treasure/edit.js";
import { type Rank, RANKS } from "../../../../treasure/ranks.js";
import { t } from "../../../common/i18n.js";
import { choice } from "../../../records/options.js";
import { deviceRules, houseCoinage } from "../../../world/treasure/house-rules.js";
import type { Ask } from "../window/ask.js";
import { listedMonsters } from "../window/monster-rows.js";
import type { MethodForm } from "./form.js";

export function rankOfStrongest(foes: { cv?: number }[]): Rank {
  return rankOf(Math.max(0, ...foes.map(({ cv = 0 }) => cv)));
}

export function askRank(ask: Ask): Rank {
  const rated = listedMonsters(ask).map(({ name, cv = 0 }) => ({ name, cv }));
  const [strongest] = rated.sort((a, b) => b.cv - a.cv);
  const usual = rankOfStrongest(rated);
  const rank = ask.field("rank", choice(RANKS, usual));
  if (strongest?.name && rank === usual) ask.note("rank", t("Treasure.Notes.Rank", strongest));
  return rank;
}

/** The request's `deviceChance`. */
export function askDevice(ask: Ask): number {
  const chances = { usual: deviceRules().deviceChance, always: 1, never: 0 };
  return chances[ask.field("device", choice(["usual", "always", "never"], "usual"))];
}

export function askDeviceRequest(ask: Ask) {
  const rank = askRank(ask);
  const place = ask.field("place", choice(["anywhere", ...PLACES], "anywhere"));
  return { ...deviceRules(), rank, place: place === "anywhere" ? undefined : place };
}

export const deviceForm: MethodForm = {
  options: "devices",
  realDice: true,
  plan(ask) {
    const request = askDeviceRequest(ask);
    return {
      samples: () => [],
      roll(chance) {
        const roller = startRolling(chance);
        const magic = [deviceAsMagic(rollDeviceWith(request, roller))];
        return { hoard: { ...emptyHoard({ seed: roller.seed, coinage: houseCoinage() }), magic, rolls: roller.rolls } };
      },
    };
  },
};
