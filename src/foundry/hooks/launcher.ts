/** Something that a GM can start, and the places that offer it. Several routes mean that one changed hook loses no feature. */
export interface Launcher {
  /** Also names the keybinding, so it never changes. */
  id: string;
  /** A Font Awesome name such as `fa-coins`. */
  icon: string;
  /** A whole localisation key. */
  label: string;
  /** A button in the scene controls' token group. */
  sceneControl?: () => unknown;
  journalDirectory?: () => unknown;
  tableDirectory?: () => unknown;
  /** `key` is a `KeyboardEvent.code`; without one the binding waits for the GM to choose. */
  keybinding?: { key?: string; modifiers?: ("SHIFT" | "ALT" | "CONTROL")[]; run: () => unknown };
  tokenHud?: (token: TokenDocument.Implementation) => unknown;
  /** An actor's context menu, in the sidebar and in compendia. */
  actorMenu?: (actor: Actor.Implementation) => unknown;
  /** The header menu of an actor's sheet. */
  actorSheet?: (actor: Actor.Implementation) => unknown;
  /** Hides both where they do not apply. */
  suitsGame?: () => boolean;
  sceneMenu?: (scene: Scene.Implementation) => unknown;
  /** Hides the scene menu's entry where it does not apply. */
  suitsScene?: (scene: Scene.Implementation) => boolean;
}
