import { BESTIARY } from "../../../monsters/bestiary.js";
import {
  formatCodeList,
  LONGEST_NAME,
  MOST_CODES,
  parseCodeList,
  type UnreadRow,
} from "../../../monsters/code-list.js";
import { codeFor, LONGEST_NAME, MOST_CODES, nameKey, PUBLISHED_CODES } from "../../../monsters/codes.js";
import { spokenName } from "../../../monsters/names.js";
import { stemsOf } from "../../../monsters/words.js";
import { parseCode } from "../../../treasure/letters.js";
import { guarded, notify, UserError } from "../../common/errors.js";
import { t, tCount } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { confirm, ModuleWindow } from "../window.js";
import { changeCodes, codeInWords, ownCodes, tooManyCodes } from "../../records/monsters/own-codes.js";

const MOST_SHOWN = 300;

/** The world's table of codes. A change is saved as soon as its field is left. */
export class HoardwrightCodes extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    id: "hoardwright-codes",
    classes: ["hoardwright-codes"],
    window: { title: "HOARDWRIGHT.Monsters.Codes.Title", icon: "fa-solid fa-spell-check" },
    position: { width: 720, height: 640 },
    actions: { importCodes: guarded(HoardwrightCodes.#import), exportCodes: guarded(exportCodes) },
  };

  static override PARTS = {
    search: { template: templatePath("monsters/codes-search") },
    list: { template: templatePath("monsters/codes-list") },
    paste: { template: templatePath("monsters/codes-paste") },
  };

  #search = "";
  #unread: UnreadRow[] = [];

  protected override async _prepareContext() {
    const names = namesMatching(this.#search);
    return {
      search: this.#search,
      longest: LONGEST_NAME,
      names: names.slice(0, MOST_SHOWN),
      more: Math.max(0, names.length - MOST_SHOWN),
      unread: this.#unread.slice(0, MOST_SHOWN),
      leftOver: this.#unread.map(({ text }) => text).join("\n"),
    };
  }

  protected override async _onFirstRender() {
    const search = guarded(async ({ target }: Event) => {
      const field = this.element.querySelector<HTMLInputElement>("[name=search]");
      if (!field || target !== field) return;
      this.#search = field.value.trim();
      await this.render({ parts: ["list"] });
    });
    this.element.addEventListener("input", search);
    this.element.addEventListener("change", guarded(this.#change.bind(this)));
  }

  protected override async _onRender() {
    this.#fillRows();
  }

  get #fields() {
    return [...this.element.querySelectorAll<HTMLInputElement>("input[data-monster]")];
  }

  get #pasted() {
    return this.element.querySelector("textarea");
  }

  async #change({ target }: Event) {
    const file = this.element.querySelector<HTMLInputElement>("[type=file]");
    if (target === file && file?.files?.[0] && this.#pasted) this.#pasted.value = await file.files[0].text();

    const field = this.#fields.find((each) => each === target);
    if (!field) return;
    const code = parseCode(field.value);
    field.ariaInvalid = String(!code && field.value.trim() !== "");
    if (field.ariaInvalid === "false") await changeCodes({ [field.dataset.monster ?? ""]: code });
    this.#fillRows(field);
  }

  /** In place, because the GM is already typing in the next row. One change can reach many: "Orc" to "Orc Chief". */
  #fillRows(changed?: HTMLInputElement) {
    const own = new Set(Object.keys(ownCodes()).map(nameKey));
    for (const field of this.#fields) {
      const name = field.dataset.monster ?? "";
      const { code, source, matched = name } = codeFor(name, "", ownCodes());
      const isOwn = own.has(nameKey(name));
      const isBad = field.ariaInvalid === "true";
      if (!isBad && (field === changed || field.value === field.defaultValue)) field.value = field.defaultValue = code;
      const [, , words, origin] = field.closest("tr")?.cells ?? [];
      const sameName = nameKey(matched) === nameKey(name);
      words?.replaceChildren(isBad ? t("Treasure.Errors.Code") : codeInWords(code));
      origin?.replaceChildren(t(`Monsters.Codes.From.${sameName ? source : "like"}`, { name: matched }));
      words?.classList.toggle("hoardwright-error", isBad);
      field.closest("tr")?.classList.toggle("hoardwright-own", isOwn);
    }
  }

  static async #import(this: HoardwrightCodes) {
    const list = this.#pasted?.value ?? "";
    if (list.trim() === "") throw new UserError(t("Monsters.Codes.NothingPasted"));
    if (list.split(/\n\s*/, MOST_CODES + 3).length > MOST_CODES + 2) throw tooManyCodes();
    const { codes, unread } = parseCodeList(list);
    const stored = new Map(Object.entries(ownCodes()).map(([name, code]) => [nameKey(name), code]));
    const replaced = Object.entries(codes).filter(([name, code]) => (stored.get(nameKey(name)) ?? code) !== code);
    const question = tCount("Monsters.Codes.Replace", replaced.length, { name: replaced[0]?.[0] ?? "" });
    if (replaced.length > 0 && !(await confirm(t("Monsters.Codes.Title"), question))) return;

    const count = Object.keys(codes).length;
    if (count > 0) await changeCodes(codes);
    notify(unread.length > 0 ? "warn" : "info", tCount("Monsters.Codes.Imported", count));
    this.#unread = unread;
    this.#search = "";
    await this.render();
  }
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
