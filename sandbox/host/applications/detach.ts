import { track } from "../core/activity.js";

/** Moves a window's element into a browser window of its own, where `Element` and `document` are others. */
export async function detach(element: HTMLElement): Promise<Window> {
  const popup = window.open("", "", `width=${element.offsetWidth},height=${element.offsetHeight}`);
  if (!popup) throw new Error("The browser refused to open a window.");
  const styles = [...document.querySelectorAll<HTMLElement>("link[rel=stylesheet], style")].map((style) =>
    popup.document.importNode(style, true),
  );
  const loaded = styles.map((style) => new Promise((resolve) => (style.onload = resolve)));
  popup.document.head.append(...styles);
  popup.document.body.className = document.body.className;
  popup.document.body.append(element);
  Object.assign(element.style, { left: "0", top: "0" });
  await track(Promise.all(loaded));
  return popup;
}
