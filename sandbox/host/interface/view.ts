import type { Data } from "../../common/objects.js";
import { ApplicationV2 } from "../applications/application.js";
import { type ContextEntry, contextItems, type MenuItem, showMenu } from "../applications/context-menu.js";
import type { RenderOptions } from "../applications/options.js";
import { Hooks } from "../core/hooks.js";
import type { BaseDocument } from "../documents/document.js";
import { writeWatchers } from "../documents/responses.js";

export type Content = (Element | false | null | undefined)[];

/** One of the sandbox's own plain views. It is an application, so the documented render hooks fire for it. */
export abstract class View extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { window: { frame: false, positioned: false } };

  abstract draw(options: RenderOptions): Content | Promise<Content>;

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<Content> {
    return this.draw(options);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as Content).filter((element) => element instanceof Element));
  }

  /** Modules put their own data-action buttons into core's views. */
  override _onClickAction(): void {
    return undefined;
  }

  redrawOn(...types: string[]): this {
    writeWatchers.add(({ type }) => types.includes(type) && this.render());
    return this;
  }

  /** A row's `contextmenu` listener. Foundry collects the entries once, before `ready`. */
  menuFrom(hook: string): (...ownItems: MenuItem[]) => (event: MouseEvent) => void {
    const entries: ContextEntry[] = [];
    Hooks.callAll(hook, this, entries);
    return (...ownItems) =>
      (event) => {
        event.preventDefault();
        const row = event.currentTarget as HTMLElement;
        showMenu([...contextItems(entries, row), ...ownItems], row);
      };
  }
}

export abstract class DocumentSheetV2<T extends BaseDocument> extends View {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    window: { frame: true, positioned: true, resizable: true },
    position: { width: 480 },
  };

  constructor(readonly document: T) {
    super();
    writeWatchers.add(({ action }, written) => {
      if (action === "delete" && written.includes(document)) void this.close();
      else if (written.some((other) => other === document || other.parent === document)) void this.render();
    });
  }

  override get title(): string {
    return this.document.name;
  }
}
