import DOMPurify from "dompurify";

const ALLOWED_TAGS =
  `header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span code pre a label abbr cite mark q
  ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup caption
  form input select option button datalist fieldset legend meter optgroup progress textarea output figure figcaption img map area picture audio video source track
  enriched-content`.split(/\s+/);

/** Foundry's published allow-list: no SVG, canvas, style, script or event handler survives. */
export const cleanHTML = (html: string): string =>
  DOMPurify.sanitize(html, { ALLOWED_TAGS, ADD_ATTR: ["enricher"], SANITIZE_DOM: false });

/** The server writes stored HTML out afresh, so what comes back is not quite what was sent. */
export const storedHTML = (html: string): string => cleanHTML(html).replace(/<(br|hr)>/g, "<$1 />");
