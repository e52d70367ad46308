// Everything that a module can reach, under Foundry's names.
import Handlebars from "handlebars";
import { FIELDS, WORLD_DOCUMENTS } from "../common/protocol.js";
import { ApplicationV2, instances } from "./applications/application.js";
import { DialogV2 } from "./applications/dialog.js";
import { DragDrop } from "./applications/drag-drop.js";
import { FormDataExtended } from "./applications/form-data.js";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.js";
import { notifications } from "./applications/notifications.js";
import { TextEditor } from "./applications/text-editor.js";
import { track } from "./core/activity.js";
import { canvas, Token } from "./core/canvas.js";
import { CONFIG, CONST } from "./core/config.js";
import { getTemplate, loadTemplates, renderTemplate } from "./core/handlebars.js";
import { Hooks } from "./core/hooks.js";
import { i18n } from "./core/i18n.js";
import { keybindings, keyboard } from "./core/keybindings.js";
import { prosemirror } from "./core/prosemirror.js";
import { Roll } from "./core/roll.js";
import { isV14, session } from "./core/session.js";
import { settings } from "./core/settings.js";
import { socket } from "./core/socket.js";
import { utils } from "./core/utils.js";
import { forbid } from "./core/violation.js";
import { ForcedDeletion, ForcedReplacement } from "./documents/changes.js";
import { activeCombat } from "./documents/combat.js";
import { CompendiumCollection } from "./documents/compendium.js";
import { classOf, collectionOf, currentUser, documentClasses, modules, packs } from "./documents/registry.js";
import { typesOf } from "./documents/rules.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";

export const ui = { notifications };
const clipboard = { copyPlainText: (text: string) => track(navigator.clipboard.writeText(text)) };
export const game = { ready: false, clipboard, i18n, keybindings, keyboard, settings, socket, modules };

/** What exists when a module's script runs and during `init`. */
export function exposeApi(): void {
  const { version, system, manifest } = session;
  const classes = Object.fromEntries([...documentClasses.values()].map((Class) => [Class.name, Class]));
  const foundry = {
    CONST,
    utils,
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    canvas: { placeables: { Token } },
    dice: { Roll },
    prosemirror,
    helpers: {
      interaction: { KeyboardManager: { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } } },
    },
    documents: { ...classes, collections: { CompendiumCollection } },
  };
  modules.set(manifest.id, { ...manifest, active: true });
  const documentTypes = { Actor: typesOf("Actor") ?? [], Item: typesOf("Item") ?? [] };
  Object.assign(game, {
    release: { generation: version },
    version: `${version} (sandbox)`,
    system: { id: system, title: system, version: "0" },
    world: { id: "sandbox", title: "Sandbox" },
    userId: session.userId,
    documentTypes,
  });
  for (const [type, documentClass] of documentClasses)
    Object.assign(CONFIG, { [type]: { ...Reflect.get(CONFIG, type), documentClass } });
  Object.assign(globalThis, classes, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
    fromUuid,
    fromUuidSync,
    getDocumentClass: classOf,
  });
  if (isV14())
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => new ForcedReplacement(value),
    });

  forbid(
    globalThis,
    "Application Dialog FormApplication FormDataExtended TextEditor DragDrop ContextMenu renderTemplate loadTemplates mergeObject randomID $",
    "use the foundry namespace",
  );
  forbid(CONFIG, "statusEffects", "its shape differs between versions");
}

/** What exists only from `setup` on. */
export function exposeWorld(): void {
  const collections = WORLD_DOCUMENTS.filter((type) => type !== "Setting").map((type) => [
    FIELDS[type],
    collectionOf(type),
  ]);
  Object.assign(game, Object.fromEntries(collections), { packs, user: currentUser() });
  Object.defineProperty(game, "combat", { get: activeCombat });
}
