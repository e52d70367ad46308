import Handlebars from "handlebars";
import { journalSource } from "../documents.js";
import { PLAY_SHEET } from "./play.js";
import { STOCKING_SHEET } from "./stocking.js";
import { readText } from "../words.js";

const render = Handlebars.compile(readText("packs/journal/sheet.hbs"));

export const SHEETS = journalSource(
  "sheets",
  "Reference sheets",
  [PLAY_SHEET, STOCKING_SHEET].map((sheet) => ({ key: sheet.key, name: sheet.title, html: render(sheet) })),
);
