import { BESTIARY } from "../../../monsters/bestiary.js";
import { formatCodeList, parseCodeList, type UnreadRow } from "../../../monsters/code-list.js";
import { codeFor, LONGEST_NAME, MOST_CODES, nameKey, PUBLISHED_CODES } from "../../../monsters/codes.js";
import { spokenName } from "../../../monsters/names.js";
import { stemsOf } from "../../../monsters/words.js";
import { parseCode } from "../../../treasure/letters.js";
import { send } from "../../commands/send.js";
import { guarded, notify, UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { ownCodes, storedCodes } from "../../records/monsters/own-codes.js";
import { chooseOne, confirm } from "../dialogs.js";
import type { Form } from "../forms/form.js";
import { FormWindow } from "../forms/form-window.js";
import { codeInWords } from "./code-in-words.js";

const MOST_SHOWN = 300;

/** A monster's field is named by this and its name. */
const CODE = "code.";

/** The world's table of codes. A change is saved as soon as its field is left. */
export class HoardwrightCodes extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-codes",
    classes: ["hoardwright-codes"],
    window: { title: "HOARDWRIGHT.Monsters.Codes.Title", icon: "fa-solid fa-spell-check" },
    position: { width: 720, height: 640 },
    actions: { importCodes: guarded(HoardwrightCodes.#import), exportCodes: guarded(exportCodes) },
  };

  static override PARTS = {
    search: { template: templatePath("monsters/codes-search") },
    list: { template: templatePath("monsters/codes-list"), scrollable: [""] },
    paste: { template: templatePath("monsters/codes-paste") },
  };

  protected override readonly follows = [storedCodes.watch];

  #unread: UnreadRow[] = [];
  /** The rows stay where they are until the next search, although a changed one becomes the GM's own. */
  #names = namesMatching("");

  protected override async _prepareContext() {
    const own = new Set(Object.keys(ownCodes()).map(nameKey));
    const rows = this.#names.slice(0, MOST_SHOWN).map((name) => {
      const { code, source, matched = name } = codeFor(name, "", ownCodes());
      const origin = t(`Monsters.Codes.From.${nameKey(matched) === nameKey(name) ? source : "like"}`, {
        name: matched,
      });
      return { name, field: CODE + name, code, origin, own: own.has(nameKey(name)) };
    });
    const more = Math.max(0, this.#names.length - MOST_SHOWN);
    return { rows, more, longest: LONGEST_NAME, unread: this.#unread.slice(0, MOST_SHOWN) };
  }

  protected override async _onFirstRender() {
    this.element.addEventListener("change", guarded(this.#loadFile.bind(this)));
  }

  protected read(form: Form): void {
    for (const field of this.#names.slice(0, MOST_SHOWN).map((name) => CODE + name)) {
      const code = form.parsed(field, parseCode, t("Treasure.Errors.Code"));
      if (code) form.notes.set(field, codeInWords(code));
    }
  }

  protected override async onTyped(name: string) {
    if (name !== "search") return;
    this.#names = namesMatching(String(this.typed.get(name)).trim());
    await this.render({ parts: ["list"] });
  }

  protected override async onSettled(field: string) {
    const typed = String(this.typed.get(field)).trim();
    if (!field.startsWith(CODE) || (typed && !parseCode(typed))) return;
    const changes = { [field.slice(CODE.length)]: parseCode(typed) };
    await this.saveField(field, () => send("changeCodes", { changes, replace: true }));
  }

  async #loadFile({ target }: Event) {
    const input = this.element.querySelector<HTMLInputElement>("[type=file]");
    const [file] = (target === input && input?.files) || [];
    if (!file) return;
    this.typed.set("pasted", await file.text());
    await this.render({ parts: ["paste"] });
  }

  static async #import(this: HoardwrightCodes) {
    const list = await readList(String(this.typed.get("pasted") ?? ""));
    if (!list) return;
    const { codes: changes, unread } = list;
    const count = Object.keys(changes).length;
    const { wouldReplace = [] } = count > 0 ? await send("changeCodes", { changes, replace: false }) : {};
    if (wouldReplace.length > 0) {
      const question = tCount("Monsters.Codes.Replace", wouldReplace.length, { name: wouldReplace[0] ?? "" });
      if (!(await confirm(t("Monsters.Codes.Title"), question))) return;
      await send("changeCodes", { changes, replace: true });
    }
    notify(unread.length > 0 ? "warn" : "info", tCount("Monsters.Codes.Imported", count));
    this.#unread = unread;
    this.#names = namesMatching("");
    this.forget();
    this.typed.set("pasted", unread.map(({ text }) => text).join("\n"));
    await this.render();
  }
}

/** Undefined when the GM is asked which column holds the codes, and does not say. */
async function readList(pasted: string) {
  if (pasted.trim() === "") throw new UserError(t("Monsters.Codes.NothingPasted"));
  if (pasted.split(/\n\s*/, MOST_CODES + 3).length > MOST_CODES + 2) {
    throw new UserError(t("Monsters.Codes.TooMany", { most: MOST_CODES.toLocaleString(game.i18n.lang) }));
  }
  const list = parseCodeList(pasted);
  if (!list.choices) return list;
  const chosen = await chooseOne(t("Monsters.Codes.Title"), t("Monsters.Codes.WhichColumn"), list.choices, (choice) =>
    t("Monsters.Codes.Column", { number: choice.column + 1, samples: choice.samples.join(", ") }),
  );
  return chosen && parseCodeList(pasted, chosen.column);
}

/** The GM's own first. A name that is not listed comes last, so that it can be given a code. */
function namesMatching(search: string): string[] {
  const sorted = (names: string[]) => names.sort((a, b) => a.localeCompare(b));
  const ours = [...Object.keys(PUBLISHED_CODES), ...BESTIARY.map(({ name }) => spokenName(name))];
  const wanted = stemsOf(search);
  const matches = (name: string) =>
    codeFor(name, "", ownCodes()).code === search.toUpperCase() ||
    wanted.every((word) => `${name.toLowerCase()} ${nameKey(name)}`.includes(word));
  const names = new Map<string, string>();
  for (const name of [...sorted(Object.keys(ownCodes())), ...sorted(ours), search]) {
    if (nameKey(name) && !names.has(nameKey(name)) && (name === search || matches(name)))
      names.set(nameKey(name), name);
  }
  return [...names.values()];
}

function exportCodes(): void {
  if (foundry.utils.isEmpty(ownCodes())) throw new UserError(t("Monsters.Codes.NoneToExport"));
  // Excel takes a file for UTF-8 only when it starts with a byte order mark.
  foundry.utils.saveDataToFile(`\uFEFF${formatCodeList(ownCodes())}`, "text/csv", "monster-codes.csv");
}
