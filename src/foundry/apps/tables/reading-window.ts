import * as v from "valibot";
import { InputError } from "../../../input.js";
import type { Coinage } from "../../../money/coinage.js";
import { type Correction, correctionSchema } from "../../../tables/corrections.js";
import { formulaOf } from "../../../tables/reading/figures.js";
import { readRow } from "../../../tables/reading/read-row.js";
import type { Row, RowKind } from "../../../tables/rows.js";
import { send } from "../../commands/send.js";
import { derivedId, documentAt } from "../../common/documents.js";
import { guarded, requireGM } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { tableAt } from "../../world/tables/own-tables.js";
import { readingOf, watchReadings } from "../../world/tables/readings.js";
import { houseCoinage } from "../../world/treasure/house-rules.js";
import type { Form } from "../forms/form.js";
import { FormWindow } from "../forms/form-window.js";
import { showWindowWithId } from "../show-window.js";
import { doubterOf } from "./doubts.js";
import { readingRowView } from "./reading-row-view.js";

const PAGE = 100;

/** How each row of a table was understood. A field is named `<result's id>.<what>`, and is saved when it is left. */
class HoardwrightReading extends FormWindow<Map<string, Correction>> {
  static override DEFAULT_OPTIONS = {
    classes: ["hoardwright-reading"],
    window: { icon: "fa-solid fa-glasses" },
    position: { width: 900, height: 620 },
    actions: {
      turn: guarded(HoardwrightReading.#turn),
      restore: guarded(HoardwrightReading.#restore),
      inner: guarded(HoardwrightReading.#openInner),
    },
  };

  static override PARTS = {
    reading: { template: templatePath("tables/reading"), scrollable: [".hoardwright-reading-rows"] },
  };

  protected override readonly follows = [watchReadings];

  #page = 0;
  /** Rows that had a doubt stay in view once they are mended. */
  readonly #doubted = new Set<string>();

  constructor(
    id: string,
    readonly table: { uuid: string; name: string },
    readonly kind: RowKind,
  ) {
    super({ id });
  }

  override get title() {
    return t("Tables.Reading.Title", { name: this.table.name });
  }

  protected override async _prepareContext() {
    const { kind } = this;
    const table = await documentAt(this.table.uuid);
    if (!(table instanceof RollTable)) return { problem: t("Tables.Gone", { table: this.table.name }) };
    const { results, problem, separate } = await readingOf(table, kind);
    const doubtAbout = await doubterOf(kind);
    for (const result of results) if (result.problem ?? doubtAbout(result)) this.#doubted.add(result.id);
    const listed = results.filter(({ id }) => !this.typed.get("doubtful") || this.#doubted.has(id));
    const pages = Math.max(1, Math.ceil(listed.length / PAGE));
    const page = (this.#page = Math.max(0, Math.min(pages - 1, this.#page)));
    const coinage = houseCoinage();
    return {
      problem,
      separate,
      counted: kind !== "prose",
      priced: kind === "goods",
      rows: listed
        .slice(page * PAGE, (page + 1) * PAGE)
        .map((result) => readingRowView(result, doubtAbout(result), coinage)),
      paging: pages > 1 && { page: page + 1, pages, first: page === 0, last: page === pages - 1 },
    };
  }

  protected read(form: Form): Map<string, Correction> {
    const fields = [...this.typed.keys()].filter((field) => field.includes("."));
    return new Map(fields.map((field) => [field, correctionIn(form, field)]));
  }

  protected override async onSettled(field: string) {
    const { values, problems } = this.preview();
    const correction = values.get(field);
    if (!correction) return this.render();
    const [id = ""] = field.split(".");
    if (!problems.has(field))
      await this.saveField(field, () => send("correctRow", { uuid: this.table.uuid, id, correction }));
    return undefined;
  }

  static async #turn(this: HoardwrightReading, _event: Event, button: HTMLElement) {
    this.#page += Number(button.dataset.by);
    await this.render();
    this.element.querySelector(".hoardwright-reading-rows")?.scrollTo(0, 0);
  }

  static async #restore(this: HoardwrightReading, _event: Event, { dataset: { id = "" } }: HTMLElement) {
    this.forget(id);
    await send("correctRow", { uuid: this.table.uuid, id, correction: null });
  }

  static async #openInner(this: HoardwrightReading, _event: Event, { dataset: { uuid = "" } }: HTMLElement) {
    await openReading(uuid, this.kind);
  }
}

function correctionIn(form: Form, field: string): Correction {
  const sound = (correction: Correction) => (v.is(correctionSchema, correction) ? correction : null);
  const count = (text: string) => (formulaOf(text) ? sound({ quantity: formulaOf(text) }) : null);
  const cost = (text: string) => {
    const price = priceIn(text, houseCoinage());
    return price === undefined ? null : { price };
  };
  switch (field.split(".")[1]) {
    case "quantity":
      return form.parsed(field, count, t("Monsters.Facts.Dice")) ?? { quantity: null };
    case "price":
      return form.parsed(field, cost, t("Tables.Reading.NotAPrice")) ?? { price: null };
    case "name":
      if (!form.text(field)) form.problems.set(field, t("Tables.Reading.NoName"));
      return { name: form.text(field) };
    default:
      return { leftOut: !form.value(field) };
  }
}

/** A price as a row would give it. A bare number is in the main coin. */
function priceIn(text: string, coinage: Coinage): Row["price"] {
  // In a row, a dash before the price only sets it off.
  if (/^[-−–]/.test(text)) return undefined;
  const priced = /[\d)]$/.test(text) && !/\p{Sc}/u.test(text) ? `${text} ${"gp" in coinage ? "gp" : "dollars"}` : text;
  try {
    const row = readRow({ name: `Thing, ${priced}` }, "goods", coinage);
    return row?.name === "Thing" && !row.quantity ? row.price : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export async function openReading(uuid: string, kind: RowKind): Promise<void> {
  requireGM();
  const { name } = await tableAt({ uuid, name: uuid });
  const id = `hoardwright-reading-${derivedId(`${uuid} ${kind}`)}`;
  await showWindowWithId(id, () => new HoardwrightReading(id, { uuid, name }, kind));
}
