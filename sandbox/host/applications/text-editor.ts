import type { Data } from "../../common/objects.js";
import { CONFIG, type Enricher } from "../core/config.js";
import { Roll } from "../core/roll.js";
import { isContrary } from "../core/session.js";
import { violation } from "../core/violation.js";
import type { BaseDocument } from "../documents/document.js";
import { fromUuid } from "../documents/uuid.js";
import { h, icon } from "./dom.js";

interface Options extends Data {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  relativeTo?: BaseDocument;
}

const LINK_ICONS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  Macro: "code",
  RollTable: "table-list",
  Scene: "map",
};

const contentLinks: Enricher = {
  pattern: /@(UUID|Compendium|Actor|Item|JournalEntry|Macro|RollTable|Scene)\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, kind, target = "", label], { relativeTo }: Options) {
    const linked = await fromUuid(kind === "UUID" ? target : `${kind}.${target}`, { relative: relativeTo });
    if (!linked) return h("a.content-link.broken", {}, icon("fa-solid fa-link-slash"), label ?? target);
    const attributes = {
      draggable: "true",
      "data-link": true,
      "data-uuid": linked.uuid,
      "data-id": linked.id,
      "data-type": linked.documentName,
    };
    return h(
      "a.content-link",
      attributes,
      icon(`fa-solid fa-${LINK_ICONS[linked.documentName] ?? "folder"}`),
      label ?? linked.name,
    );
  },
};

const inlineRolls: Enricher = {
  pattern: /\[\[(\/[a-zA-Z]+\s)?(.*?)]{2,3}(?:{([^}]+)})?/gi,
  async enricher([, command, formula = "", label]) {
    if (!Roll.validate(formula)) return null;
    const die = icon("fa-solid fa-dice-d20");
    if (command) return h("a.inline-roll.roll", { "data-formula": formula }, die, label ?? formula);
    return h(
      "a.inline-roll.inline-result",
      { title: formula },
      die,
      String((await new Roll(formula).evaluate()).total),
    );
  },
};

async function enrich(
  root: HTMLElement,
  { id, pattern, enricher, onRender, replaceParent }: Enricher,
  options: Options,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const made = await enricher(match, options);
      if (!made) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const parent = matched.parentElement;
      const replaced = replaceParent && parent !== root && parent?.textContent === match[0] ? parent : matched;
      replaced.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, made) : made);
    }
  }
}

export const TextEditor = {
  get implementation() {
    return this;
  },

  /** The result is a string, so listeners bound by an enricher are lost. */
  async enrichHTML(html: string, options: Options = {}): Promise<string> {
    if ("async" in options) violation('enrichHTML takes no "async"');
    const root = h("div", { html: html ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const enrichers = [
      options.documents !== false && contentLinks,
      options.rolls !== false && inlineRolls,
      ...CONFIG.TextEditor.enrichers,
    ];
    for (const enricher of enrichers) if (enricher) await enrich(root, enricher, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    } catch {
      return {};
    }
  },
};

async function followLink({ target }: MouseEvent): Promise<void> {
  const { uuid, formula } = (target as Element).closest<HTMLElement>("a[data-link], a.inline-roll.roll")?.dataset ?? {};
  if (formula) await new Roll(formula).toMessage();
  const linked = await fromUuid(uuid);
  if (!linked?.visible) return;
  const isPage = linked.documentName === "JournalEntryPage";
  await (isPage ? linked.parent : linked)?.sheet?.render({ force: true, ...(isPage && { pageId: linked.id }) });
}

export function activateEnrichedContent(): void {
  document.addEventListener("click", followLink);
  customElements.define(
    "enriched-content",
    class extends HTMLElement {
      connectedCallback(): void {
        const enricher = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
        enricher?.onRender?.(this);
        if (isContrary("drawnTwice")) enricher?.onRender?.(this);
      }
    },
  );
}
