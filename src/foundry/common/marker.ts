// Stored pages lose SVG and, once edited, buttons. So they hold a text marker, which is drawn when the page is shown.
import { enricherTag } from "./html.js";

/** Returns what writes `@Hoardwright[name:argument]{label}` for `renderStored`. `apps/markers.ts` draws it. */
export function markerWriter(name: string) {
  return (argument: string, label: string) => enricherTag("Hoardwright", `${name}:${argument}`, label);
}

/** Takes the markers out, or puts other HTML in their place. */
export function withoutMarkers(html: string, instead = (_name: string, _argument: string) => ""): string {
  return html.replace(/@Hoardwright\[([\w-]+):([^\]]*)\]\{[^}]*\}/g, (_, name, argument) => instead(name, argument));
}
