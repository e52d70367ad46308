import { gmOnly, written } from "../common/documents.js";
import { t } from "../common/i18n.js";
import { scratchRecord } from "../records/scratch.js";

const SQUARE = 100;

/** A picture that both versions of Foundry have. */
export const ICON = "icons/svg/skull.svg";

/** Two rooms of six squares by six, side by side, with a door between them. */
const WALLS = [
  { c: [4, 4, 16, 4] },
  { c: [16, 4, 16, 10] },
  { c: [16, 10, 4, 10] },
  { c: [4, 10, 4, 4] },
  { c: [10, 4, 10, 6] },
  { c: [10, 6, 10, 7], door: CONST.WALL_DOOR_TYPES.DOOR },
  { c: [10, 7, 10, 10] },
];

/** One run's own documents. Whatever a check creates must have `name` in its name or, on a card, in its text. */
export interface Scratch {
  name: string;
  journal: JournalEntry.Stored;
  /** The GM says that this world is open in another tab too. */
  hasSecondTab: boolean;
  /** What several checks share is made by the first that asks. */
  shared<Value>(make: (scratch: Scratch) => Promise<Value>): Promise<Value>;
}

export async function openScratch(hasSecondTab: boolean): Promise<Scratch> {
  const id = foundry.utils.randomID();
  const name = t("SelfCheck.Scratch", { id });
  const data = { name, ownership: gmOnly(), flags: scratchRecord.flags(id) };
  const made = new Map();
  const scratch: Scratch = {
    name,
    hasSecondTab,
    journal: written(await JournalEntry.implementation.create(data)),
    shared: (make) => made.get(make) ?? made.set(make, make(scratch)).get(make),
  };
  return scratch;
}

export async function makeScene({ name }: Scratch): Promise<Scene.Stored> {
  const walls = WALLS.map(({ c: [x0 = 0, y0 = 0, x1 = 0, y1 = 0], door }) => {
    const c: [number, number, number, number] = [x0 * SQUARE, y0 * SQUARE, x1 * SQUARE, y1 * SQUARE];
    return { c, door };
  });
  const size = { width: 20 * SQUARE, height: 14 * SQUARE, padding: 0, grid: { size: SQUARE } };
  // Foundry would activate a world's first scene, and so show it to the players.
  return written(await Scene.implementation.create({ name, active: false, navigation: false, ...size, walls }));
}

export async function makePage({ name, journal }: Scratch, content: string) {
  const pages = await journal.createEmbeddedDocuments("JournalEntryPage", [{ name, text: { content } }]);
  return written(pages?.[0]);
}
