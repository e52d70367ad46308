import { meanOfFormula } from "../../../dice/formula.js";
import { LIMITS } from "../../../input.js";
import { typedDice } from "../../../monsters/appearing.js";
import { formatHitDice, parseHitDice } from "../../../monsters/hit-dice.js";
import { MOST_CV, STYLES } from "../../../monsters/monster.js";
import { KNOWN_SYSTEMS } from "../../../systems/index.js";
import { parseCode } from "../../../treasure/letters.js";
import { guarded, requireGM, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { choice, number, text, toggle } from "../../records/options.js";
import { fieldView, type Problems, readField } from "../forms/fields.js";
import { HoardwrightCodes } from "./codes-window.js";
import { dataPaths } from "../../world/monsters/current-system.js";
import { type Facts, factsOf, originsOf, type Overrides, overridesFlag } from "../../world/monsters/facts.js";
import { LiveForm, type Reading } from "./live-form.js";
import { codeInWords, storedCodes } from "../../records/monsters/own-codes.js";
import { HoardwrightPaths } from "./paths-window.js";
import { showWindow } from "../show-window.js";

const FIELDS = {
  code: text(""),
  hd: text(""),
  // A field named "style" would hide its form's own `style`, by which Foundry places the window.
  hoard: choice(["usual", ...STYLES], "usual"),
  cv: number(0, 1, MOST_CV),
  number: text(""),
  lairNumber: text(""),
  noLoot: toggle(false),
};

class HoardwrightFacts extends LiveForm {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-scroll" },
    actions: {
      showCodes: guarded(() => showWindow(HoardwrightCodes)),
      showPaths: guarded(() => showWindow(HoardwrightPaths)),
    },
  };

  #unwatch: (() => void)[] = [];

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

  /** Its own buttons lead to the codes and the paths, so it follows what is changed there. */
  protected override async _onFirstRender() {
    await super._onFirstRender();
    this.#unwatch = [storedCodes, dataPaths].map(({ watch }) => watch(guarded(() => this.preview())));
  }

  protected override _onClose() {
    for (const unwatch of this.#unwatch) unwatch();
  }

  protected read(typed: (name: string) => string): Reading {
    const { actor } = this;
    const problems: Problems = new Map();
    const own = readOverrides(typed, problems);
    const facts = factsOf(actor, own);
    // A token that lost its flag would go back to its actor's facts, not to none.
    const isBlank = Object.keys(own).length === 0 && !actor.isToken;
    const save = () => (isBlank ? overridesFlag.erase(actor) : overridesFlag.write(actor, own));
    return { problems, notes: facts ? notesOn(facts, own) : {}, save };
  }
}

/** An empty field overrides nothing. */
function readOverrides(typed: (name: string) => string, problems: Problems): Overrides {
  const style = STYLES.find((each) => each === typed("hoard"));
  const own: Overrides = style ? { style } : {};
  function take<Name extends keyof Overrides>(
    name: Name,
    parse: (text: string) => Overrides[Name] | null,
    problem = "",
  ) {
    const value = typed(name) ? parse(typed(name)) : undefined;
    if (value === null) problems.set(name, t(problem, { most: LIMITS.hd }));
    else if (value !== undefined) own[name] = value;
  }
  const hitDice = (text: string) => ((parseHitDice(text) ?? Infinity) > LIMITS.hd ? null : parseHitDice(text));
  const dice = (text: string) => ((meanOfFormula(typedDice(text)) ?? -1) < 0 ? null : typedDice(text));

  take("code", parseCode, "Treasure.Errors.Code");
  take("hd", hitDice, "Treasure.Errors.Hd");
  take("cv", (text) => readField("cv", FIELDS.cv, text, problems));
  take("number", dice, "Monsters.Facts.Dice");
  take("lairNumber", dice, "Monsters.Facts.Dice");
  take("noLoot", () => true);
  return own;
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
    cv: cv === undefined ? origins.cv : `${cv}. ${origins.cv}`,
    number: keptOut ? t(`Monsters.Facts.KeptOut.${keptOut}`) : appearing(number),
    lairNumber: lairNumber && meanOfFormula(lairNumber) ? appearing(lairNumber) : t("Monsters.Facts.AsInDungeon"),
  };
}

export async function openFacts(actor: Actor.Implementation): Promise<void> {
  requireGM();
  if (!factsOf(actor)) throw new UserError(t("Monsters.Facts.NoMonster", { name: actor.name }));
  const id = `hoardwright-facts-${actor.uuid.replaceAll(".", "-")}`;
  const open = foundry.applications.instances.get(id);
  if (open) open.bringToFront();
  else await new HoardwrightFacts(id, actor).render({ force: true });
}
