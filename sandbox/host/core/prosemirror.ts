import { h } from "../applications/dom.js";
import { isContrary } from "./session.js";

/** What a page's HTML goes through when someone saves it in the editor. */
export const prosemirror = {
  dom: {
    parseString(html: string): HTMLElement {
      const content = h("div", { html });
      const flattens = isContrary("editorFlattens");
      for (const unknown of content.querySelectorAll(`button, input, svg${flattens ? ", div, details, summary" : ""}`))
        unknown.replaceWith(...unknown.childNodes);
      if (flattens) for (const styled of content.querySelectorAll("[class]")) styled.removeAttribute("class");
      return content;
    },
    serializeString: (parsed: HTMLElement): string => parsed.innerHTML,
  },
};
