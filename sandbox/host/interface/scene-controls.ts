import { iconButton } from "../applications/dom.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { allowKeys, violation } from "../core/violation.js";
import { type Content, View } from "./view.js";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  visible?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

/** Only the buttons that modules add to the token group. */
export class SceneControls extends View {
  readonly controls = { tokens: { name: "tokens", tools: {} as Record<string, Tool> } };

  draw(): Content {
    Hooks.callAll("getSceneControlButtons", this.controls);
    const tools = Object.values(this.controls.tokens.tools).filter(({ visible }) => visible !== false);
    return tools
      .sort((a, b) => a.order - b.order)
      .map((tool) => {
        allowKeys("A scene control", tool, "name title icon order visible button toggle active onChange toolclip");
        const onChange = tool.onChange ?? violation(`the scene control "${tool.name}" has no onChange`);
        return iconButton(tool.icon, i18n.localize(tool.title), {
          "data-tool": tool.name,
          click: (event: Event) => onChange(event, true),
        });
      });
  }
}
