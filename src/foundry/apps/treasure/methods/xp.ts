import { Random } from "../../../../dice/random.js";
import { levelList } from "../../../../stocking/choose-monsters.js";
import { howMany } from "../../../../stocking/how-many.js";
import { USUAL_PARTY } from "../../../../stocking/party.js";
import { POCKET_KINDS } from "../../../../treasure/methods/xp.js";
import { STYLE_NAMES } from "../../../../treasure/methods/xp-split.js";
import { rollHoard } from "../../../../treasure/roll-hoard.js";
import { t } from "../../../common/i18n.js";
import { choice } from "../../../records/options.js";
import { foesInWords, type MonsterCount, strongestOf } from "../../../world/treasure/foes.js";
import { houseRules } from "../../../world/treasure/house-rules.js";
import type { Ask } from "../window/ask.js";
import { askMonsters } from "../window/monster-rows.js";
import { askLevel } from "./depth.js";
import { type MethodForm, type MethodPlan, planFor } from "./form.js";
import { askPace } from "./pace.js";

const PROXIES_FORECAST = 100;

function forFoes(foes: MonsterCount[]) {
  const style = STYLE_NAMES.find((name) => name === strongestOf(foes)?.style);
  return { ...houseRules("xp"), method: "xp" as const, monsters: foes, style };
}

export const xpForm: MethodForm = {
  options: "xp",
  realDice: true,
  forFoes,
  plan(ask) {
    const found = ask.field("found", choice(["lair", "wandering", "unguarded"], "lair"));
    if (found === "unguarded") return planUnguarded(ask);

    const foes = askMonsters(ask);
    const [request, owners] = [{ ...forFoes(foes), ...askPace(ask, foes) }, foesInWords(foes)];
    if (found === "wandering") {
      const pocket = ask.field("pocket", choice(["rolled", ...POCKET_KINDS], "rolled"));
      return planFor({ ...request, wandering: true, pocket: pocket === "rolled" ? undefined : pocket }, { owners });
    }
    const style = ask.field("style", choice(["rolled", ...STYLE_NAMES], request.style ?? "rolled"));
    const { name = "", style: usual } = strongestOf(foes) ?? {};
    ask.note("style", usual ? t(`Treasure.Notes.Style.${usual}`, { name }) : "");
    return planFor({ ...request, style: style === "rolled" ? undefined : style }, { owners });
  },
};

function planUnguarded(ask: Ask): MethodPlan {
  const level = askLevel(ask);
  const proxies = levelList({ level }, ask.session.chance.tables ?? {});
  function proxyFor(seed: string): MonsterCount {
    const random = new Random(`${seed}/proxy`);
    const monster = random.pick(proxies);
    return { ...monster, style: undefined, count: howMany(monster, { level, partySize: USUAL_PARTY }, random) };
  }
  return {
    owners: t("Treasure.Level", { level }),
    samples() {
      const rules = { ...forFoes([]), abandoned: true };
      return Array.from({ length: PROXIES_FORECAST }, (_, index) => ({ ...rules, monsters: [proxyFor(`${index}`)] }));
    },
    roll(chance) {
      const foes = [proxyFor(chance.seed)];
      return {
        hoard: rollHoard({ ...forFoes(foes), abandoned: true }, chance),
        note: t("Treasure.Notes.Proxy", { foes: foesInWords(foes) }),
      };
    },
  };
}
