import { type Data, getProperty } from "../../common/objects.js";
import { button, h } from "../applications/dom.js";
import { draggable } from "../applications/drag-drop.js";
import { TextEditor } from "../applications/text-editor.js";
import { flattenObject } from "../core/utils.js";
import type { Actor, Item } from "../documents/actor.js";
import type { Macro } from "../documents/macro.js";
import { resultMarkup, type RollTable } from "../documents/roll-table.js";
import { type Content, DocumentSheetV2 } from "./view.js";

const HIT_POINTS = /(^|\.)(hp|hitPoints|health|wounds)\.value$/;
const PURSE = /(^|\.)(currency|coins|money)(\.|$)/;

const fieldsOf = (system: Data, pattern: RegExp) =>
  Object.entries(flattenObject(system)).filter(([path]) => pattern.test(path));
const facts = (fields: [string, unknown][]) =>
  h("dl.facts", {}, ...fields.flatMap(([path, value]) => [h("dt", {}, path), h("dd", {}, String(value))]));

/** No game system's sheet: just the stored numbers. */
export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  draw(): Content {
    const { actor } = this;
    const hitPoints = fieldsOf(actor.system, HIT_POINTS).map(([path, value]) => {
      const change = ({ target }: Event) =>
        actor.update({ [`system.${path}`]: Number((target as HTMLInputElement).value) });
      const input = h("input", { type: "number", value, change, disabled: !actor.isOwner || actor.inCompendium });
      return h("label.form-group", {}, path.includes("wounds") ? "Wounds" : "Hit points", input);
    });
    const items = actor.items.map((item) => {
      const quantity = getProperty(item.system, "quantity.value") ?? item.system.quantity ?? 1;
      return h(
        "li",
        draggable(item.toDragData()),
        button(`${quantity} × ${item.name}`, () => item.sheet?.render(true), { class: "plain" }),
      );
    });
    return [
      ...hitPoints,
      h("h2", {}, "Purse"),
      facts(fieldsOf(actor.system, PURSE)),
      h("h2", {}, "Items"),
      h("ul.items", {}, ...items),
    ];
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  draw(): Content {
    return [facts(fieldsOf(this.document.system, /./))];
  }
}

export class MacroConfig extends DocumentSheetV2<Macro> {
  draw(): Content {
    return [h("pre", {}, this.document.command), button("Execute Macro", () => this.document.execute())];
  }
}

export class RollTableSheet extends DocumentSheetV2<RollTable> {
  async draw(): Promise<Content> {
    const table = this.document;
    const rows = table.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async (result) => {
        const cells = [
          h("td", {}, [...new Set(result.range)].join("–")),
          h("td", { html: await TextEditor.enrichHTML(resultMarkup(result)) }),
        ];
        return h("tr", { class: result.drawn && "drawn" }, ...cells);
      });
    return [
      h("div", { html: await TextEditor.enrichHTML(table.description) }),
      h(
        "div.scrollable",
        { tabindex: 0 },
        h("table", {}, h("tr", {}, h("th", {}, table.formula), h("th", {}, "Result")), ...(await Promise.all(rows))),
      ),
      h(
        "footer.form-footer",
        {},
        button("Draw Result", () => table.draw()),
        !table.replacement && !table.pack && button("Reset Results", () => table.resetResults()),
      ),
    ];
  }
}
