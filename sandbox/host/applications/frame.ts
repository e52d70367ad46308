// A window's chrome and place on the screen.
import { h, icon, iconButton } from "./dom.js";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

let topmost = 100;

export function raise(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export function place(element: HTMLElement, position: Position): void {
  const { style } = element;
  for (const side of ["width", "height"] as const)
    style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  const [spareWidth, spareHeight] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  position.left = clamp(position.left ?? spareWidth / 2, spareWidth);
  position.top = clamp(position.top ?? spareHeight / 2, spareHeight);
  Object.assign(style, { left: `${position.left}px`, top: `${position.top}px` });
}

function onDrag(
  handle: HTMLElement,
  element: HTMLElement,
  move: (start: DOMRect, dx: number, dy: number) => void,
): void {
  handle.addEventListener("pointerdown", (down) => {
    if ((down.target as Element).closest("button")) return;
    const start = element.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(start, clientX - down.clientX, clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function addChrome(
  element: HTMLElement,
  options: { icon?: string; resizable?: boolean; contentTag?: string; contentClasses?: string[] },
  moveTo: (position: Position) => void,
) {
  const title = h("h1.window-title");
  const controls = iconButton("fa-solid fa-ellipsis-vertical", "Toggle Controls", { "data-action": "toggleControls" });
  const close = iconButton("fa-solid fa-xmark", "Close Window", { "data-action": "close" });
  const header = h(
    "header.window-header",
    {},
    options.icon && icon(`window-icon ${options.icon}`),
    title,
    controls,
    close,
  );
  const content = h([options.contentTag ?? "section", "window-content", ...(options.contentClasses ?? [])].join("."));
  const resize = h("div.window-resize-handle");
  element.append(header, content, ...(options.resizable ? [resize] : []));
  element.addEventListener("pointerdown", () => raise(element));
  onDrag(header, element, ({ left, top }, dx, dy) => moveTo({ left: left + dx, top: top + dy }));
  onDrag(resize, element, ({ width, height }, dx, dy) => moveTo({ width: width + dx, height: height + dy }));
  return { header, title, controls, close, content };
}
