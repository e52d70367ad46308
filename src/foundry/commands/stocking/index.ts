import { saveSurvey } from "./save-survey.js";

export const STOCKING_COMMANDS = { saveSurvey };
