import { macroSource } from "./documents.js";
import { readText } from "./words.js";

export const MACROS = [
  { file: "roll-treasure", name: "Roll treasure for the selected tokens", icon: "chest" },
  { file: "stock-scene", name: "Stock this scene", icon: "cave" },
  { file: "wandering-check", name: "Wandering check", icon: "pawprint" },
].map(({ file, name, icon }) =>
  macroSource(`macro/${file}`, name, `icons/svg/${icon}.svg`, readText(`packs/macros/${file}.js`)),
);
