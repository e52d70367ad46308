type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, unknown>;

/** Builds an element. A function attribute such as `click` is a listener; false and null are left out. */
export function h(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag = "", ...classes] = selector.split(".");
  const element = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (name === "html") element.innerHTML = String(value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== false && child != null));
  return element as HTMLElement;
}

/** Takes Font Awesome classes or `<i>` markup. */
export function icon(classes = ""): HTMLElement {
  return classes.startsWith("<") ? h("span", { html: classes, inert: true }) : h("i", { class: classes, inert: true });
}

export const button = (
  label: string,
  click: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLElement => h("button", { type: "button", click, ...attributes }, label);

export function iconButton(classes: string, label: string, attributes: Attributes): HTMLElement {
  return h("button.icon", { type: "button", "aria-label": label, title: label, ...attributes }, icon(classes));
}
