interface Config {
  dragSelector?: string;
  dropSelector?: string;
  callbacks?: Record<string, (event: DragEvent) => unknown>;
}

export class DragDrop {
  static get implementation() {
    return this;
  }

  constructor(readonly config: Config = {}) {}

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, callbacks = {} } = this.config;
    const handle = (event: DragEvent) => {
      if (event.type !== "dragstart") event.preventDefault();
      callbacks[event.type]?.(event);
    };
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : [])
      Object.assign(source, { draggable: true, ondragstart: handle });
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const target of targets)
      Object.assign(target, { ondragover: handle, ondragenter: handle, ondragleave: handle, ondrop: handle });
    return this;
  }
}

export const draggable = (data: object) => ({
  draggable: "true",
  dragstart(event: DragEvent) {
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  },
});
