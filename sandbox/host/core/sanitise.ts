import DOMPurify from "dompurify";
import { isContrary } from "./session.js";

const ALLOWED_TAGS =
  `header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span code pre a label abbr cite mark q
  ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup caption
  form input select option button datalist fieldset legend meter optgroup progress textarea output figure figcaption img map area picture audio video source track
  enriched-content`.split(/\s+/);

/** Foundry's published allow-list: no SVG, canvas, style, script or event handler survives. */
const ALLOW_LIST = { ALLOWED_TAGS, ADD_ATTR: ["enricher"], SANITIZE_DOM: false };

export const cleanHTML = (html: string): string => DOMPurify.sanitize(html, ALLOW_LIST);

/** The server writes stored HTML out afresh, so what comes back is not quite what was sent. */
export function storedHTML(html: string): string {
  const rewrites = isContrary("htmlIsRewritten");
  const clean = DOMPurify.sanitize(html, {
    ...ALLOW_LIST,
    FORBID_TAGS: isContrary("inputsAreStripped") ? ["input"] : [],
    FORBID_ATTR: rewrites ? ["style"] : [],
  });
  const kept = isContrary("joinersAreStripped") ? clean.replaceAll("\u2060", "") : clean;
  if (!rewrites) return kept.replace(/<(br|hr)>/g, "<$1 />");
  return kept.replace(/ src="data:[^"]*"/g, "").replace(/(<\/(?:p|div|li|tr|h\d|section)>)\s+/g, "$1");
}
