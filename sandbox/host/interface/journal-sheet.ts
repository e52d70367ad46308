import type { Data } from "../../common/objects.js";
import { button, h } from "../applications/dom.js";
import type { RenderOptions } from "../applications/options.js";
import { TextEditor } from "../applications/text-editor.js";
import { isContrary } from "../core/session.js";
import { currentUser } from "../documents/registry.js";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.js";
import { type Content, DocumentSheetV2 } from "./view.js";

async function drawPage(page: JournalEntryPage): Promise<HTMLElement> {
  const html = await TextEditor.enrichHTML(page.text.content ?? "", { secrets: page.isOwner, relativeTo: page });
  const title = page.title.show && h("header.journal-page-header", {}, h("h1", {}, page.name));
  return h(
    "article.journal-entry-page",
    { "data-page-id": !isContrary("pagesHaveNoId") && page.id, tabindex: 0 },
    title,
    h("section.journal-page-content", { html }),
  );
}

export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 900, height: 660 } };
  #pageId: unknown;

  async draw({ pageId }: RenderOptions): Promise<Content> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages
      .filter((page) => page.testUserPermission(currentUser(), "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const contents = pages.map((page) =>
      button(page.name, () => this.render({ pageId: page.id }), {
        class: "plain",
        "aria-current": page === shown && "page",
      }),
    );
    return [h("nav.toc", { "aria-label": "Pages" }, ...contents), shown && (await drawPage(shown))];
  }

  /** Whether Foundry does this before or after an enricher draws is a race, so here it is done at every change. */
  override _onFirstRender(): void {
    if (!isContrary("lockedSheetsDisableButtons") || (this.document.isOwner && !this.document.compendium?.locked))
      return;
    const disable = () => {
      for (const control of this.element?.querySelectorAll("article :is(button, input, select, textarea)") ?? [])
        control.setAttribute("disabled", "");
    };
    disable();
    new MutationObserver(disable).observe(this.element, { childList: true, subtree: true });
  }
}
