import type { Area } from "../../../rooms/area.js";
import { applyEditsInSteps, type RoomEdit } from "../../../rooms/edits.js";
import { isKeyed } from "../../../rooms/numbering.js";
import type { SceneData } from "../../../rooms/scene.js";
import { send } from "../../commands/send.js";
import { notify, UserError } from "../../common/errors.js";
import { gently } from "../../common/gently.js";
import { t } from "../../common/i18n.js";
import type { LevelId } from "../../compat.js";
import { storedSurvey, type Survey, surveyHash } from "../../records/stocking/survey.js";
import { sceneDataOf } from "../../world/key/floor.js";
import { areasIn, firstSurvey, hasWalls, hintsOn, marksOn, ownNumbering } from "../../world/stocking/areas.js";

const NO_FLOOR = { walls: [], grid: { size: 1 }, width: 1, height: 1 };

/** Keeps one level's areas in step with its scene and with the GM's edits, and those edits in step with the scene. */
export class Surveyor {
  floor: SceneData | null = null;
  survey: Survey;
  areas: Area[] = [];

  /** Finding rooms is slow, so each stage remembers what it was worked out from. */
  #searched: { basis: string; floor: SceneData | null; areas: Promise<Area[]> } | undefined;
  #found: Area[] = [];
  #edited = "";
  /** The hash of the stored survey that the edits build on, and the survey as it was then. */
  #saved = { hash: surveyHash(undefined), json: "" };
  #saving = false;

  constructor(
    readonly scene: Scene | null,
    readonly levelId: LevelId,
  ) {
    this.floor = scene && sceneDataOf(scene, levelId);
    this.survey = firstSurvey(scene, levelId, this.floor);
    this.#saved.json = JSON.stringify(this.survey);
    this.#followStored();
  }

  get mapless(): boolean {
    return !this.scene || this.survey.from === "count";
  }

  get edits(): RoomEdit[] {
    return this.survey.edits[this.survey.from] ?? [];
  }

  set edits(edits: RoomEdit[]) {
    this.survey.edits[this.survey.from] = edits;
  }

  /** The numbers that the GM has given, by typing them here or in the names of their pins. */
  get numbering() {
    return [...ownNumbering(this.#found), ...this.edits].filter((edit) => edit.type === "renumber");
  }

  edit(edit: RoomEdit): void {
    this.edits = [...this.edits, edit];
  }

  /** The walls may have changed, or another GM's edits have arrived. */
  readScene(): void {
    const floor = this.scene && sceneDataOf(this.scene, this.levelId);
    if (JSON.stringify(floor) !== JSON.stringify(this.floor)) this.floor = floor;
    if (!this.#saving) this.#followStored();
  }

  /** Rooms that the GM has not numbered keep their `keyNumbers`. */
  async findAreas(keyNumbers: RoomEdit[]): Promise<void> {
    const { from } = this.survey;
    const found = await this.#search();
    // A search gives way to the window, so the GM may have asked for another meanwhile.
    if (found !== (await this.#search())) return this.findAreas(keyNumbers);
    if (found !== this.#found) [this.#found, this.#edited] = [found, ""];
    const edits = [...ownNumbering(found), ...this.edits];
    const asked = JSON.stringify([edits, keyNumbers]);
    if (asked !== this.#edited) {
      // A renumbering finds its room only once that has been merged or split, and the GM's own has the last word.
      const all = [...edits, ...keyNumbers, ...this.numbering];
      const areas = await gently(applyEditsInSteps(found, all, this.floor ?? NO_FLOOR));
      if (found !== this.#found || JSON.stringify(edits) !== JSON.stringify([...ownNumbering(found), ...this.edits])) {
        return this.findAreas(keyNumbers);
      }
      [this.areas, this.#edited] = [areas, asked];
    }
    if (!this.areas.some(isKeyed)) throw new UserError(t(`Stocking.Errors.NoRooms.${from}`));
  }

  /** Writes the survey to the scene, if it has changed. False where another GM's changes have taken its place. */
  async save(): Promise<boolean> {
    const sceneId = this.scene?.id;
    if (!sceneId || this.#saving) return true;
    this.#saving = true;
    try {
      for (let json; (json = JSON.stringify(this.survey)) !== this.#saved.json;) {
        const hash = await send("saveSurvey", { sceneId, survey: this.survey, basedOn: this.#saved.hash });
        if (hash === null) return !this.#followStored();
        this.#saved = { hash, json };
      }
      return true;
    } finally {
      this.#saving = false;
    }
  }

  async #search(): Promise<Area[]> {
    const { scene, floor, survey } = this;
    const { from, detail, count, unticked } = survey;
    const basis = JSON.stringify([from, detail, count, unticked, marksOn(scene, survey), hintsOn(scene, survey)]);
    try {
      if (from === "walls" && !hasWalls(floor)) throw new UserError(t("Stocking.Errors.NoWalls"));
      if (this.#searched?.basis !== basis || this.#searched.floor !== floor) {
        this.#searched = { basis, floor, areas: areasIn(scene, floor, survey) };
      }
      return await this.#searched.areas;
    } catch (error) {
      [this.#searched, this.#edited, this.areas] = [undefined, "", []];
      throw error;
    }
  }

  #followStored(): boolean {
    const stored = storedSurvey(this.scene, this.levelId);
    const hash = surveyHash(stored);
    if (hash === this.#saved.hash) return false;
    if (JSON.stringify(this.survey) !== this.#saved.json) notify("warn", t("Stocking.ChangedElsewhere"));
    this.survey = { ...(stored ?? firstSurvey(this.scene, this.levelId, this.floor)), levelId: this.levelId };
    this.#saved = { hash, json: JSON.stringify(this.survey) };
    return true;
  }
}
