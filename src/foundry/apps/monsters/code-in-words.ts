import { meaningOfLetter } from "../../../treasure/letters.js";
import { t } from "../../common/i18n.js";

/** "hardware, coins, ore, rations, weaponry, nothing" */
export function codeInWords(code: string): string {
  const kinds = [...code].map((letter) => meaningOfLetter(letter)?.kind);
  return kinds.map((kind) => t(kind ? `Treasure.Kind.${kind}` : "Monsters.Codes.Nothing").toLowerCase()).join(", ");
}
