import { InputError } from "../../../input.js";
import type { Area, Point } from "../../../rooms/area.js";
import { areasById } from "../../../rooms/areas-by-id.js";
import type { RoomEdit } from "../../../rooms/edits.js";
import { contains } from "../../../rooms/geometry.js";
import { chosenIn, withChoice } from "../../../stocking/by-point.js";
import type { LevelPlan } from "../../../stocking/plan.js";
import type { RoomChange } from "../../../stocking/room-changes.js";
import { stockLevel } from "../../../stocking/stock-level.js";
import type { ComposedLevel, FactionChoice, Stairs } from "../../../story/plan.js";
import { messageOf, UserError } from "../../common/errors.js";
import { hasText, t } from "../../common/i18n.js";
import type { LevelId } from "../../compat.js";
import type { Key } from "../../records/key/key.js";
import type { Placement } from "../../records/stocking/survey.js";
import { storiesAbove } from "../../world/key/dungeons.js";
import { areasOf, keyAt } from "../../world/key/keys.js";
import {
  levelRequest,
  loadSupplies,
  measureRooms,
  roomRequests,
  type Supplies,
} from "../../world/key/level-request.js";
import type { FieldValue } from "../forms/controls.js";
import type { Problems } from "../forms/fields.js";
import { NO_STORY, readSetUp, type SetUp } from "./set-up.js";
import { Surveyor } from "./surveyor.js";

/** What the GM has done to one room of the preview. */
type Change = RoomChange & { at: Point; retell?: number };

/** A level on its way to being stocked. The preview is always rolled afresh from all this and one seed. */
export class Draft {
  readonly surveyor: Surveyor;
  /** The set-up fields that the GM has changed. */
  typed = new Map<string, FieldValue>();
  seed: string | undefined;
  changes: Change[] = [];
  story = { retell: 0, names: new Map<string, string>(), factions: new Map<string, FactionChoice>() };

  setUp: SetUp;
  supplies: Supplies | undefined;
  plan: LevelPlan | ComposedLevel | undefined;
  /** By field. Why there are no rooms is under `from`. */
  problems: Problems = new Map();

  #supplied = "";
  #worldChanged = false;

  constructor(
    readonly scene: Scene | null,
    readonly levelId: LevelId,
    readonly usualSource: string,
  ) {
    this.surveyor = new Surveyor(scene, levelId);
    this.setUp = this.#readSetUp();
  }

  get areas(): Area[] {
    return this.surveyor.areas;
  }

  /** The key that this level has already. */
  get key(): Key | undefined {
    return keyAt(this.scene, this.levelId);
  }

  get composed(): ComposedLevel | undefined {
    return this.plan && "history" in this.plan ? this.plan : undefined;
  }

  placedIn(area: Area): Placement {
    return chosenIn(area, this.surveyor.survey.placements) ?? { at: area.center };
  }

  place(area: Area, wanted: Partial<Placement>): void {
    const { survey } = this.surveyor;
    survey.placements = withChoice(area, survey.placements, { ...this.placedIn(area), ...wanted });
    // Asking for something else in a room unlocks it.
    if (["reserved", "lair", "guardians", "hoard"].some((field) => field in wanted)) this.unlock(area);
  }

  changeIn(area: Area): Change {
    return chosenIn(area, this.changes) ?? { at: area.center };
  }

  change(area: Area, changed: (before: Change) => Omit<Change, "at">): void {
    const before = this.changeIn(area);
    this.changes = withChoice(area, this.changes, { ...changed(before), at: before.at });
  }

  unlock(area: Area): void {
    if (this.changeIn(area).locked) this.change(area, (before) => ({ ...before, locked: undefined }));
  }

  /** The ways in and the stairs that the GM has marked. */
  get ways(): { entrances: string[]; stairs: Stairs[] } {
    const kept = this.areas.filter(({ dropped }) => !dropped);
    const idAt = (point: Point) => kept.find((area) => contains(area, point))?.id;
    const { placements } = this.surveyor.survey;
    return {
      entrances: [...new Set(placements.flatMap(({ at, entrance }) => (entrance && idAt(at)) || []))],
      stairs: placements.flatMap(({ at, stairs }) => {
        const [area, to] = [stairs && idAt(at), typeof stairs === "object" ? idAt(stairs) : stairs];
        return area && to && area !== to ? { area, to } : [];
      }),
    };
  }

  /** The next refresh reads the walls, the monsters and the tables again. */
  forgetWorld(): void {
    this.#worldChanged = true;
  }

  /** Once the level is stocked, the window shows it as it stands. */
  forgetPreview(): void {
    [this.seed, this.changes] = [undefined, []];
    this.story = { retell: 0, names: new Map(), factions: new Map() };
  }

  /** Brings the areas and the preview up to date. */
  async refresh(): Promise<void> {
    if (this.#worldChanged) {
      [this.#worldChanged, this.#supplied] = [false, ""];
      this.surveyor.readScene();
    }
    const setUp = this.#readSetUp();
    const { problems } = setUp;
    await attempt(problems, "from", () => this.surveyor.findAreas(this.#keyNumbers()));
    const supplies = await attempt(problems, "source", () => this.#supply(setUp));
    const { seed } = this;
    const canRoll = seed && supplies && problems.size === 0;
    const plan = canRoll ? await attempt(problems, "source", () => this.#roll(setUp, supplies, seed)) : undefined;
    Object.assign(this, { setUp, plan, problems });
  }

  async #roll({ rules, order, theme }: SetUp, supplies: Supplies, seed: string) {
    const { areas, floor, mapless } = this.surveyor;
    if (floor && !mapless) await measureRooms(areas, floor);
    const byId = areasById(areas);
    const rooms = roomRequests(areas, mapless ? null : floor).map((room) => {
      const area = byId.get(room.id);
      if (!area) return room;
      const { locked, ...chosen } = { ...this.placedIn(area), ...this.changeIn(area) };
      // A locked room may have been merged or renumbered since.
      const kept = locked && { ...locked, id: room.id, number: room.number ?? locked.number };
      // A story reads the map's ways in for itself.
      const entrance = chosen.entrance || (theme === NO_STORY && room.entrance);
      return { ...room, ...chosen, entrance, locked: kept };
    });
    const [request, chance] = levelRequest(rules, supplies, rooms, seed);
    if (theme === NO_STORY) return stockLevel(request, chance);

    const { composeLevel } = await import("../../../story/compose-level.js");
    const { entrances, stairs } = this.ways;
    const { retell, names, factions } = this.story;
    const told = {
      ...(!mapless && { areas: areas.filter(({ dropped }) => !dropped), stairs }),
      ...(!mapless && entrances.length > 0 && { entrances }),
      theme: theme || undefined,
      above: storiesAbove(order.dungeon, rules.level),
      retell,
      names: Object.fromEntries([...names, ["dungeon", order.dungeon]].filter(([, name]) => name)),
      factions: [...factions.values()],
    };
    return composeLevel({ ...request, ...told }, chance);
  }

  #readSetUp(): SetUp {
    const { scene, levelId, usualSource, typed, surveyor } = this;
    return readSetUp({ scene, levelId, usualSource, mapless: surveyor.mapless }, typed);
  }

  /** Until a new level is rolled, each room has the number that it has in the key. */
  #keyNumbers(): RoomEdit[] {
    const key = this.seed ? undefined : this.key;
    const areas = key ? areasOf(key) : [];
    return areas.flatMap(({ center: at, number }) => (number ? { type: "renumber", at, number } : []));
  }

  /** Reading thousands of monsters again on every key press would make typing lag. */
  async #supply({ order: { source }, rules }: SetUp): Promise<Supplies> {
    const wanted = `${source} ${rules.level} ${rules.method}`;
    if (!this.supplies || wanted !== this.#supplied) this.supplies = await loadSupplies({ source, rules });
    this.#supplied = wanted;
    return this.supplies;
  }
}

/** What the GM can put right becomes a message beside `field`. */
async function attempt<Result>(problems: Problems, field: string, step: () => Promise<Result>) {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof UserError)) throw error;
    const own = error instanceof InputError && `Stocking.Errors.${error.field}`;
    const isOurs = own && hasText(own);
    problems.set(isOurs && error.field === "native" ? "native" : field, isOurs ? t(own) : messageOf(error));
    return undefined;
  }
}
