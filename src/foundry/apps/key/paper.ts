// A key to print or keep. Both are made from the pages as they now stand, so the GM's own words are in them.
import { hashText } from "../../../dice/random.js";
import { asTyped, literal } from "../../common/html.js";
import { withoutMarkers } from "../../common/marker.js";
import type { Key } from "../../records/key/key.js";
import { journalOf } from "../../world/key/keys.js";
import { printElement } from "../sheets/print.js";
import { changeSince } from "./address.js";
import { keyPlanOf } from "./plan.js";

/** What is of use only on the screen. */
const LEFT_OUT = "details.hoardwright-muted, details.hoardwright-index, .hoardwright-on-screen, i[class*=fa-]";

const titled = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });

export async function printKey(key: Key): Promise<void> {
  const paper = await paperOf(key);
  paper.querySelector("h1")?.after(...(await keyPlanOf(key)));
  printElement(paper);
}

export async function saveKeyAsMarkdown(key: Key): Promise<void> {
  const { default: Turndown } = await import("turndown");
  const converter = new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*" }).keep(["table"]);
  // Turndown leaves alone text that a Markdown reader would take for HTML, or strike out.
  converter.escape = (text) => Turndown.prototype.escape(text).replace(/[<~]|&(?=#?\w+;)/g, "\\$&");
  const markdown = converter.turndown(await paperOf(key));
  // A room's number is escaped as if it began a list, which in a heading it cannot.
  const tidied = asTyped(markdown).replace(/^(## [\d-]+)\\/gm, "$1");
  const name = journalOf(key).name.replace(/[^\p{L}\p{N}]+/gu, "-");
  foundry.utils.saveDataToFile(`${tidied}\n`, "text/markdown", `${name}.md`);
}

async function paperOf(key: Key): Promise<HTMLElement> {
  const journal = journalOf(key);
  const paper = Object.assign(document.createElement("article"), { className: "hoardwright hoardwright-paper" });
  paper.append(titled("h1", journal.name));
  for (const page of journal.pages.contents.toSorted((a, b) => a.sort - b.sort)) {
    if (!page.text.content) continue;
    const section = Object.assign(document.createElement("section"), { innerHTML: await plainHtml(page.text.content) });
    for (const unwanted of section.querySelectorAll(LEFT_OUT)) unwanted.remove();
    for (const fold of section.querySelectorAll("details")) unfold(fold);
    for (const control of section.querySelectorAll("a:not([href]), button")) control.replaceWith(...control.childNodes);
    if (page.id === key.overviewId) section.className = "hoardwright-opening";
    else section.prepend(titled("h2", page.name));
    paper.append(section);
  }
  return paper;
}

function unfold(fold: HTMLDetailsElement): void {
  const summary = fold.querySelector("summary");
  summary?.replaceWith(titled("h3", summary.textContent));
  fold.replaceWith(...fold.childNodes);
}

/** Without our buttons, and with links and inline rolls as their words. */
function plainHtml(content: string): Promise<string> {
  const plain = withoutMarkers(content, (name, argument) => (name === "since" ? literal(changeSince(argument)) : ""))
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .replace(/<p[^>]*>\s*<\/p>/g, "");
  const { body } = new DOMParser().parseFromString(plain, "text/html");
  for (const roll of body.querySelectorAll<HTMLElement>("[data-roll-hash]")) {
    // A roll that the GM has changed is left for the game system to put into words.
    if (roll.dataset.rollHash === `${hashText(roll.textContent)}`) roll.replaceWith(roll.dataset.words ?? "");
  }
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(body.innerHTML, { secrets: true });
}
