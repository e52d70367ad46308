import type { ItemData, NewItem } from "../system.js";

/** A real Item's source data, and where it came from. */
export interface SourceItem extends NewItem {
  uuid: string;
  flags?: object;
}

/**
 * How a system's templates, such as blank scrolls and enchantments, become things that work on a sheet.
 * A template takes a form, which is a spell or a base item. The two meet by tags such as "spell 3" or "longsword".
 */
export interface Making {
  /** What reading an item and the two functions below look at, for a compendium's index. */
  fields: string[];
  /** Where a system has no blank scrolls, each spell stands for a scroll of itself. */
  hasBlanks?: boolean;
  /** The tags of the forms that a template takes. Undefined for a finished item. */
  takes(item: ItemData): string[] | undefined;
  /** A form's own tags. */
  tagsOf(item: ItemData): string[];
  finish(template: SourceItem, form: SourceItem): NewItem;
  /** A scroll made without a blank. Absent where a plain item must do. */
  scroll?(spell: SourceItem): NewItem;
}

export const isSpell = ({ type }: ItemData) => type.toLowerCase() === "spell";

/** Old-School Essentials' compendia sort spells by a code before the name, as in "MU1.04 Light". */
export const spellName = (name: string) => name.replace(/^[A-Z]{1,2}\d\.\d+r? /, "");
