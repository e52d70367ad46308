import { Marked } from "marked";
import { journalSource } from "./documents.js";
import { readText } from "./words.js";

/** The manual's other pages are not in Foundry, so a link to one keeps only its words. */
const markdown = new Marked({
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/** Each section's page, by the anchor that the manual gives it: a heading can be reworded and the page's id stays. */
const SECTION = /^<a id="([\w-]+)"><\/a>\s+## (.+)\n([^]*?)(?=^<a id=|$(?![^]))/gm;

export const GUIDE = journalSource(
  "guide",
  "Guide to the methods",
  [...readText("docs/reference/rules.md").matchAll(SECTION)].map(([, key = "", name = "", text = ""]) => ({
    key,
    name,
    html: markdown.parse(text, { async: false }),
  })),
);
