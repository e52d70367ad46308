import { TextEditor } from "../applications/text-editor.js";
import { Roll } from "../core/roll.js";
import { isContrary } from "../core/session.js";
import { utils } from "../core/utils.js";
import { forbid, violation } from "../core/violation.js";
import { ChatMessage } from "./chat-message.js";
import type { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";
import { fromUuid } from "./uuid.js";

const DEEPEST = 5;

export class TableResult extends BaseDocument {
  static override documentName = "TableResult" as const;
  declare type: string;
  declare description: string;
  declare documentUuid?: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  getHTML(): Promise<string> {
    return TextEditor.enrichHTML(resultMarkup(this));
  }
}
forbid(
  TableResult.prototype,
  "text documentId documentCollection getChatText",
  "use name, description and documentUuid",
);

export function resultMarkup({ type, name, documentUuid, description }: TableResult): string {
  const label = isContrary("drawsTrustNames") ? name : utils.escapeHTML(name);
  const title =
    type === "document" ? `@UUID[${documentUuid}]${label && `{${label}}`}` : label && `<strong>${label}</strong>`;
  return `${title}<div class="description">${description}</div>`;
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends BaseDocument {
  static override documentName = "RollTable" as const;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  getResultsForRoll(total: number): TableResult[] {
    const matches = this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
    return isContrary("drawnRowsStillMatch") ? matches : matches.filter(({ drawn }) => !drawn);
  }

  async roll({ recursive = true, depth = 0 } = {}): Promise<Draw> {
    if (depth > (isContrary("tablesNestLess") ? 1 : DEEPEST))
      throw new Error(`Maximum recursion depth exceeded when attempting to draw from RollTable ${this.id}`);
    if (!this.formula) violation(`the table "${this.name}" has no formula, so drawing would rewrite it`);
    const draw = await this.#rollUntilMatch();
    if (!recursive) return draw;
    const results: TableResult[] = [];
    for (const result of draw.results) {
      const inner = result.type === "document" ? await fromUuid(result.documentUuid) : null;
      if (!(inner instanceof RollTable) || isContrary("nestedDrawsKeepTheOuterRow")) results.push(result);
      if (inner instanceof RollTable) results.push(...(await inner.roll({ depth: depth + 1 })).results);
    }
    return { roll: draw.roll, results };
  }

  async draw({ recursive = true, displayChat = true } = {}): Promise<Draw> {
    const { roll, results } = await this.roll({ recursive });
    if (results.length === 0) return { roll, results };
    if (!this.replacement && !this.pack) await this.#mark(this.getResultsForRoll(roll.total ?? 0), true);
    const items = results.map((result) => `<li>${resultMarkup(result)}</li>`).join("");
    const content = await TextEditor.enrichHTML(`<ul class="table-results">${items}</ul>`);
    if (displayChat)
      await ChatMessage.create({ flavor: `Draws from ${utils.escapeHTML(this.name)}`, content, rolls: [roll] });
    return { roll, results };
  }

  resetResults() {
    return this.#mark(this.results.contents, false);
  }

  #mark(results: TableResult[], drawn: boolean) {
    return this.updateEmbeddedDocuments(
      "TableResult",
      results.map(({ id }) => ({ _id: id, drawn })),
    );
  }

  async #rollUntilMatch(): Promise<Draw> {
    for (let tries = this.results.some(({ drawn }) => !drawn) ? 10_000 : 0; tries > 0; tries--) {
      const roll = await new Roll(this.formula).evaluate();
      const total = roll.total ?? 0;
      const results = this.getResultsForRoll(total).filter(({ drawn }) => !drawn);
      const isGap = !this.results.some(({ range: [low, high] }) => low <= total && total <= high);
      if (results.length > 0 || (isGap && isContrary("gapsDrawNothing"))) return { roll, results };
    }
    return { roll: new Roll(this.formula), results: [] };
  }
}
forbid(RollTable.prototype, "normalize", "it overwrites the ranges and the formula");
