import { meanOfFormula } from "../../../dice/formula.js";
import { LIMITS } from "../../../input.js";
import { typedDice } from "../../../monsters/appearing.js";
import { formatHitDice, parseHitDice } from "../../../monsters/hit-dice.js";
import { MOST_CV, STYLES } from "../../../monsters/monster.js";
import { withoutUndefined } from "../../../plain.js";
import { KNOWN_SYSTEMS } from "../../../systems/index.js";
import { parseCode } from "../../../treasure/letters.js";
import { readTreasureType } from "../../../treasure/types/notation.js";
import { send } from "../../commands/send.js";
import { guarded, requireGM, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { type Overrides, overridesFlag } from "../../records/monsters/overrides.js";
import { choice, number, text, toggle } from "../../records/options.js";
import { watchRules } from "../../records/setting-keys.js";
import { changesTo, FACTS } from "../../world/changes.js";
import { type Facts, factsOf, originsOf } from "../../world/monsters/facts.js";
import { FIELD_PARTIAL, fieldView } from "../forms/fields.js";
import type { Form } from "../forms/form.js";
import { FormWindow } from "../forms/form-window.js";
import { showWindow, showWindowWithId } from "../show-window.js";
import { codeInWords } from "./code-in-words.js";
import { HoardwrightCodes } from "./codes-window.js";
import { HoardwrightPaths } from "./paths-window.js";

const FIELDS = {
  code: text(""),
  hd: text(""),
  // A field named "style" would hide its form's own `style`, by which Foundry places the window.
  hoard: choice(["usual", ...STYLES], "usual"),
  treasureType: text(""),
  cv: number(0, 1, MOST_CV),
  number: text(""),
  lairNumber: text(""),
  noLoot: toggle(false),
};

class HoardwrightFacts extends FormWindow<Overrides> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    window: { icon: "fa-solid fa-scroll" },
    position: { width: 520 },
    form: { handler: guarded(HoardwrightFacts.#save) },
    actions: {
      showCodes: guarded(() => showWindow(HoardwrightCodes)),
      showPaths: guarded(() => showWindow(HoardwrightPaths)),
    },
  };

  static override PARTS = {
    form: { template: templatePath("monsters/form"), templates: [FIELD_PARTIAL], scrollable: [":scope > div"] },
  };

  protected override readonly follows = [watchRules, changesTo((what) => what === FACTS || what === this.actor.uuid)];

  constructor(
    id: string,
    readonly actor: Actor.Implementation,
  ) {
    super({ id });
  }

  override get title() {
    return t("Monsters.Facts.Title", { name: this.actor.name });
  }

  protected override async _prepareContext() {
    const { actor } = this;
    const own = overridesFlag.read(actor) ?? {};
    const shown: Record<string, unknown> = { ...own, hoard: own.style, hd: own.hd && formatHitDice(own.hd) };
    const locked = !!game.packs.get(actor.pack ?? "")?.locked;
    const links = ["Codes", ...(KNOWN_SYSTEMS.has(game.system.id) ? [] : ["Paths"])];
    return {
      intro: t("Monsters.Facts.Intro"),
      warning: locked ? t("Monsters.Facts.Locked") : actor.isToken && t("Monsters.Facts.OneToken"),
      locked,
      fields: Object.entries(FIELDS).map(([name, option]) => ({
        ...fieldView(name, option, shown[name], `Monsters.Facts.Fields.${name}`),
        id: `${this.id}-${name}`,
      })),
      links: links.map((name) => ({ action: `show${name}`, label: `HOARDWRIGHT.Monsters.${name}.Title` })),
    };
  }

  protected read(form: Form): Overrides {
    const own = overridesIn(form);
    const facts = factsOf(this.actor, own);
    for (const [name, note] of Object.entries(facts ? notesOn(facts, own) : {})) form.notes.set(name, note);
    return own;
  }

  static async #save(this: HoardwrightFacts) {
    const facts = this.checked();
    if (!facts) return;
    const changed = [...this.typed.keys()].map((name) => (name === "hoard" ? "style" : name));
    if (changed.length > 0) await send("saveFacts", { uuid: this.actor.uuid, changed, facts });
    await this.close();
  }
}

/** An empty field overrides nothing. */
function overridesIn(form: Form): Overrides {
  const hitDice = (text: string) => ((parseHitDice(text) ?? Infinity) > LIMITS.hd ? null : parseHitDice(text));
  const dice = (text: string) => ((meanOfFormula(typedDice(text)) ?? -1) < 0 ? null : typedDice(text));
  const own: Overrides = {
    code: form.parsed("code", parseCode, t("Treasure.Errors.Code")),
    hd: form.parsed("hd", hitDice, t("Treasure.Errors.Hd", { most: LIMITS.hd })),
    style: STYLES.find((style) => style === form.text("hoard")),
    treasureType: form.parsed("treasureType", (text) => readTreasureType(text) ?? null, t("Monsters.Facts.NotAType")),
    cv: form.text("cv") ? form.field("cv", FIELDS.cv) : undefined,
    number: form.parsed("number", dice, t("Monsters.Facts.Dice")),
    lairNumber: form.parsed("lairNumber", dice, t("Monsters.Facts.Dice")),
    noLoot: form.field("noLoot", FIELDS.noLoot) || undefined,
  };
  return withoutUndefined(own);
}

function notesOn(facts: Facts, own: Overrides): Record<string, string> {
  const { code, hd, cv, style = "incidental", number = "", lairNumber, habitat } = facts;
  const origins = originsOf(facts);
  const keptOut = habitat ?? (meanOfFormula(number) === 0 && "never");
  const appearing = (dice?: string) => t(`Monsters.Facts.${dice ? "Appearing" : "ByLevel"}`, { dice: dice ?? "" });
  return {
    code: `${code}: ${codeInWords(code)}. ${origins.code}`,
    hd: hd === null ? origins.hd : `${formatHitDice(hd)} ${origins.hd}`,
    hoard: own.style ? "" : t(`Monsters.Facts.Fields.hoard.Choices.${style}`),
    treasureType: facts.treasureType ?? t("Monsters.Facts.NoType"),
    cv: cv === undefined ? origins.cv : `${cv}. ${origins.cv}`,
    number: keptOut ? t(`Monsters.Facts.KeptOut.${keptOut}`) : appearing(number),
    lairNumber: lairNumber && meanOfFormula(lairNumber) ? appearing(lairNumber) : t("Monsters.Facts.AsInDungeon"),
  };
}

export async function openFacts(actor: Actor.Implementation): Promise<void> {
  requireGM();
  if (!factsOf(actor)) throw new UserError(t("Monsters.Facts.NoMonster", { name: actor.name }));
  const id = `hoardwright-facts-${actor.uuid.replaceAll(".", "-")}`;
  await showWindowWithId(id, () => new HoardwrightFacts(id, actor));
}
