import { h } from "../applications/dom.js";
import { notifications } from "../applications/notifications.js";
import { track } from "../core/activity.js";
import { canvas } from "../core/canvas.js";
import { Hooks } from "../core/hooks.js";
import { session } from "../core/session.js";
import { utils } from "../core/utils.js";
import { collectionOf, currentUser } from "../documents/registry.js";
import { importExported } from "./import-export.js";
import { type Content, View } from "./view.js";

const SYSTEMS = ["ose", "dnd5e", "shadowdark", "swade", "homebrew"];

const query = new URLSearchParams(location.search);

export function setTheme(theme = query.get("theme") ?? "dark"): void {
  document.body.className = `game theme-${theme}`;
  if (query.get("theme") === theme) return;
  query.set("theme", theme);
  history.replaceState(null, "", `?${query}`);
}

function selector(label: string, choices: string[], current: string, choose: (value: string) => unknown): HTMLElement {
  const options = [...new Set([...choices, current])].map((choice) =>
    h("option", { selected: choice === current }, choice),
  );
  return h(
    "label",
    {},
    label,
    h("select", { change: ({ target }: Event) => choose((target as HTMLSelectElement).value) }, ...options),
  );
}

const reloadWith = (key: string) => (value: string) => {
  query.set(key, value);
  location.search = String(query);
};

async function openFile({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  try {
    for (const file of input.files ?? []) await importExported(JSON.parse(await track(file.text())));
  } catch (error) {
    notifications.error(utils.escapeHTML((error as Error).message));
  }
  input.value = "";
}

export class Toolbar extends View {
  constructor() {
    super({ id: "toolbar", tag: "header" });
    Hooks.on("canvasReady", () => this.render());
    this.redrawOn("Level");
  }

  draw(): Content {
    const { scene, level } = canvas;
    const floors = scene?.levels?.map(({ name }) => name) ?? [];
    return [
      h("strong", {}, "Sandbox: this is not Foundry VTT"),
      selector("Version", ["13", "14"], String(session.version), reloadWith("version")),
      selector("System", SYSTEMS, session.system, reloadWith("system")),
      selector(
        "Readings",
        ["usual", "contrary"],
        session.contrary.length > 0 ? "contrary" : "usual",
        reloadWith("readings"),
      ),
      selector(
        "User",
        collectionOf("User").map(({ name }) => name),
        currentUser().name,
        reloadWith("user"),
      ),
      selector("Theme", ["dark", "light"], query.get("theme") ?? "dark", setTheme),
      floors.length > 1 &&
        selector("Floor", floors, level?.name ?? "", (name) =>
          scene?.view({ level: scene.levels?.getName(name)?.id ?? undefined }),
        ),
      currentUser().isGM &&
        h(
          "label",
          {},
          "Open an exported actor or scene",
          h("input", { type: "file", accept: ".json", change: openFile }),
        ),
    ];
  }
}
