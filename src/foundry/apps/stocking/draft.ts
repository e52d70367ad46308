import type { Monster } from "../../../monsters/monster.js";
import type { Area } from "../../../rooms/area.js";
import { applyEdits, type RoomEdit } from "../../../rooms/edits.js";
import { contains } from "../../../rooms/geometry.js";
import { isKeyed } from "../../../rooms/numbering.js";
import { capacityOf } from "../../../rooms/placement.js";
import type { SceneData } from "../../../rooms/scene.js";
import { InputError } from "../../../input.js";
import type { LevelPlan, RoomRequest } from "../../../stocking/plan.js";
import { stockLevel } from "../../../stocking/stock-level.js";
import type { LevelId } from "../../compat.js";
import { messageOf, UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { sceneDataOf } from "../../world/key/floor.js";
import type { Key } from "../../records/key/key.js";
import { keyAt } from "../../world/key/keys.js";
import { isTableSource, loadMonsters } from "../../world/monsters/sources.js";
import type { Problems } from "../forms/fields.js";
import { loadTables } from "../../world/tables/own-tables.js";
import { readSetUp } from "./set-up.js";
import { areasIn, ownNumbering, readSurvey, saveSurvey, type Survey, type Wish } from "./survey.js";

/** What the GM has done to one room of the preview. */
type Change = Pick<RoomRequest, "reroll" | "contents" | "locked">;

/** A level on its way to being stocked. The preview is always rolled afresh from all this and one seed. */
export class Draft {
  readonly scene: Scene | null;
  readonly levelId: LevelId;
  readonly usualSource: string;
  readonly survey: Survey;
  /** The set-up fields that the GM has changed. */
  typed: Record<string, string | boolean> = {};
  readonly changes = new Map<string, Change>();
  seed: string | undefined;

  data: SceneData | null;
  areas: Area[] = [];
  monsters: Monster[] = [];
  plan: LevelPlan | undefined;
  /** By field. Why there are no rooms is under `from`. */
  problems: Problems = new Map();

  #found: Area[] = [];
  #surveyed = "";
  #edited = "";
  #loaded = "";
  #saved: string;
  #capacities = new Map<string, number>();

  constructor(scene: Scene | null, levelId: LevelId, usualSource: string) {
    this.scene = scene;
    this.levelId = levelId;
    this.usualSource = usualSource;
    this.data = scene && sceneDataOf(scene, levelId);
    this.survey = readSurvey(scene, levelId, this.hasWalls);
    this.#saved = JSON.stringify(this.survey);
  }

  get hasWalls(): boolean {
    return !!this.data?.walls.some(({ move }) => move);
  }

  get mapless(): boolean {
    return !this.scene || this.survey.from === "count";
  }

  /** The key that this level has already. */
  get key(): Key | undefined {
    return keyAt(this.scene, this.levelId);
  }

  /** The GM may have changed the walls or the monsters since the last look. */
  readWorld(): void {
    const before = JSON.stringify(this.data);
    this.data = this.scene && sceneDataOf(this.scene, this.levelId);
    this.#loaded = "";
    // Finding rooms is slow, and the same walls give the same rooms.
    if (this.survey.from !== "walls" || JSON.stringify(this.data) !== before) this.#surveyed = "";
  }

  wishFor(area: Area): Wish | undefined {
    return this.survey.wishes.find(({ at }) => contains(area, at));
  }

  /** Asking for something else in a room unlocks it. */
  wish(area: Area, wanted: Partial<Wish>): void {
    const wish = this.wishFor(area);
    if (wish) Object.assign(wish, wanted);
    else this.survey.wishes.push({ at: area.center, ...wanted });
    if (!("note" in wanted)) this.change(area.id, { locked: undefined });
  }

  change(id: string, change: Change): void {
    this.changes.set(id, { ...this.changes.get(id), ...change });
  }

  /** Each key press of a name or number replaces the one before, so that one Undo takes it all back. */
  edit(edit: RoomEdit): void {
    const { edits } = this.survey;
    const subject = (one?: RoomEdit) => one && "at" in one && JSON.stringify([one.type, one.at]);
    if (/^re/.test(edit.type) && subject(edits.at(-1)) === subject(edit)) edits.pop();
    edits.push(edit);
  }

  /** Brings the areas and the preview up to date. */
  async refresh(): Promise<void> {
    const { rules, order, problems } = readSetUp(this);
    const attempt = async (field: string, step: () => unknown) => {
      try {
        await step();
      } catch (error) {
        if (!(error instanceof InputError || error instanceof UserError)) throw error;
        const own = error instanceof InputError && `Stocking.Errors.${error.field}`;
        const isOurs = own && game.i18n.has(`HOARDWRIGHT.${own}`);
        problems.set(isOurs && error.field === "native" ? "native" : field, isOurs ? t(own) : messageOf(error));
      }
    };
    await attempt("from", () => this.#findAreas());
    await attempt("source", () => this.#loadMonsters(order.source, rules.level));

    let plan: LevelPlan | undefined;
    const { seed, monsters } = this;
    if (seed && problems.size === 0) {
      const tables = await loadTables();
      await attempt(
        "source",
        () => (plan = stockLevel({ ...rules, monsters, rooms: this.#rooms() }, { seed, tables })),
      );
    }
    Object.assign(this, { plan, problems });
  }

  /** Writes the survey to the scene, if it has changed. */
  async save(): Promise<void> {
    const json = JSON.stringify(this.survey);
    if (!this.scene || json === this.#saved) return;
    await saveSurvey(this.scene, this.survey);
    this.#saved = json;
  }

  /** Reading thousands of monsters again on every key press would make typing lag. */
  async #loadMonsters(source: string, level: number): Promise<void> {
    const wanted = isTableSource(source) ? `${source} ${level}` : source;
    if (wanted !== this.#loaded) this.monsters = await loadMonsters(source, level);
    this.#loaded = wanted;
  }

  #findAreas(): void {
    const { edits, wishes: _wishes, ...basis } = this.survey;
    if (JSON.stringify(basis) !== this.#surveyed) {
      this.areas = [];
      this.#surveyed = "";
      if (basis.from === "walls" && !this.hasWalls) throw new UserError(t("Stocking.Errors.NoWalls"));
      this.#found = areasIn(this.scene, this.data, this.survey);
      this.#surveyed = JSON.stringify(basis);
      this.#edited = "";
    }
    if (JSON.stringify(edits) !== this.#edited) {
      const data = this.data ?? { walls: [], grid: { size: 1 }, width: 1, height: 1 };
      this.areas = applyEdits(this.#found, [...ownNumbering(this.#found), ...edits], data);
      this.#edited = JSON.stringify(edits);
      this.#capacities.clear();
    }
    if (!this.areas.some(isKeyed)) throw new UserError(t(`Stocking.Errors.NoRooms.${basis.from}`));
  }

  #rooms(): RoomRequest[] {
    return this.areas.filter(isKeyed).map((area, index) => {
      const { id, number, name, shape } = area;
      // Rooms are in walking order, so the party meets the first one first, whether or not it opens to the outside.
      const entrance = area.entrance || index === 0;
      if (this.data && !this.mapless && !this.#capacities.has(id))
        this.#capacities.set(id, capacityOf(area, this.data));
      const room = { id, number: number ?? undefined, name, shape, entrance, capacity: this.#capacities.get(id) };
      return { ...room, ...this.wishFor(area), ...this.changes.get(id) };
    });
  }
}
