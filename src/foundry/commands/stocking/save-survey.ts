import * as v from "valibot";
import { written } from "../../common/documents.js";
import { storedSurvey, surveyHash, surveys, surveySchema } from "../../records/stocking/survey.js";
import { defineCommand } from "../command.js";

/** Gives the new survey's hash, or null where the stored one is no longer that which the sender edited. */
export const saveSurvey = defineCommand({
  input: v.object({ sceneId: v.string(), survey: surveySchema, basedOn: v.number() }),
  from: "gm",
  async run({ sceneId, survey, basedOn }) {
    const scene = written(game.scenes.get(sceneId));
    if (surveyHash(storedSurvey(scene, survey.levelId)) !== basedOn) return null;
    const others = (surveys.read(scene) ?? []).filter(({ levelId }) => levelId !== survey.levelId && levelId !== null);
    await surveys.write(scene, [...others, survey]);
    return surveyHash(storedSurvey(scene, survey.levelId));
  },
});
