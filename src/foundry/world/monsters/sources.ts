import { LIMITS } from "../../../input.js";
import { BESTIARY } from "../../../monsters/bestiary.js";
import { finderOf } from "../../../monsters/by-name.js";
import { nameKey } from "../../../monsters/codes.js";
import type { Monster } from "../../../monsters/monster.js";
import { dwellsInDungeons, monstersOn } from "../../../stocking/choose-monsters.js";
import { editionFirst, editionOf } from "../../../systems/edition.js";
import { flatten } from "../../../tables/draw.js";
import type { Row } from "../../../tables/rows.js";
import { documentAt } from "../../common/documents.js";
import { UserError } from "../../common/errors.js";
import { t } from "../../common/i18n.js";
import { MODULE_ID } from "../../common/identity.js";
import { editionInUse } from "../edition.js";
import { entriesOf, type IndexedPack } from "../pack-index.js";
import { readRollTable } from "../tables/readings.js";
import { currentSystem } from "./current-system.js";
import { factsOf, type MonsterSheet } from "./facts.js";

/** As `selectOptions` takes them. `value` is `bestiary`, `system`, a compendium's id, or a folder's or table's UUID. */
interface SourceOption {
  value: string;
  label: string;
  group: string;
}

/** A module's compendium with fewer monsters than this would stock every level alike. */
const ENOUGH_FOR_A_DEFAULT = 20;

const BESIDES_STATISTICS = ["prototypeToken.width", "prototypeToken.height", `flags.${MODULE_ID}`];

const actorPacks = () => game.packs.filter(({ documentName }) => documentName === "Actor");
const systemPacks = () => actorPacks().filter(({ metadata }) => metadata.packageType === "system");

export function listMonsterSources(): SourceOption[] {
  const group = (name: string, options: [value: string, label: string][]) =>
    options
      .map(([value, label]) => ({ value, label, group: t(`Monsters.Sources.${name}`) }))
      .sort((a, b) => a.label.localeCompare(b.label));
  const pathOf = (folder: Folder.Implementation) => [folder, ...folder.ancestors].map(({ name }) => name).reverse();
  const ready = ["bestiary", ...(systemPacks().length > 0 ? ["system"] : [])];
  const folders = game.folders.filter(({ type }) => type === "Actor");
  return [
    ...group(
      "Ready",
      ready.map((value) => [value, t(`Monsters.Sources.${value}`)]),
    ),
    ...group(
      "Compendia",
      actorPacks().map(({ collection, title }) => [collection, title]),
    ),
    ...group(
      "Folders",
      folders.map((folder) => [folder.uuid, pathOf(folder).join(" / ")]),
    ),
    ...group(
      "Tables",
      game.tables.map(({ uuid, name }) => [uuid, name]),
    ),
  ];
}

/** A table is the GM's own choice, so a request sets `ownTable` and its monsters are not matched to the level. */
export const isTableSource = (source: string) => source.includes("RollTable.");

/** The system's monsters; where it ships none, the fullest compendium; failing that, our bestiary. */
export async function defaultMonsterSource(): Promise<string> {
  const count = async (source: string) => (await monstersAt(source, 1))?.filter(dwellsInDungeons).length ?? 0;
  if (await count("system")) return "system";
  let best = { source: "bestiary", monsters: ENOUGH_FOR_A_DEFAULT - 1 };
  for (const { collection: source } of actorPacks()) {
    const monsters = await count(source);
    if (monsters > best.monsters) best = { source, monsters };
  }
  return best.source;
}

/** `level` stands in for the HD of a table's row that names no monster we know. */
export async function loadMonsters(source: string, level = 1): Promise<Monster[]> {
  const monsters = await monstersAt(source, level);
  if (!monsters) throw new UserError(t("Monsters.Sources.Gone"));
  if (!monsters.some((monster) => isTableSource(source) || dwellsInDungeons(monster))) {
    throw new UserError(t("Monsters.Sources.Empty"));
  }
  return monsters;
}

async function monstersAt(source: string, level: number): Promise<Monster[] | undefined> {
  if (source === "bestiary") return BESTIARY;
  const packs = source === "system" ? systemPacks() : actorPacks().filter(({ collection }) => collection === source);
  if (packs.length > 0) return monstersIn(packs, source === "system");

  const document = await documentAt(source);
  if (document instanceof Folder) {
    const ids = [document, ...document.getSubfolders(true)].map(({ id }) => id);
    return monstersAmong(game.actors.filter(({ folder }) => !!folder && ids.includes(folder.id)));
  }
  if (!(document instanceof RollTable)) return undefined;
  return monstersListed(flatten(await readRollTable(document)), level);
}

/** A row that names none of the world's actors may name one in a compendium. */
async function monstersListed(rows: Row[], level: number): Promise<Monster[]> {
  const linked = await Promise.all(rows.flatMap(({ uuid }) => (uuid ? documentAt(uuid) : [])));
  const known = new Set(monstersAmong([...new Set(linked)].filter((each) => each instanceof Actor)));
  const packed = rows.every(({ uuid }) => uuid) ? [] : await monstersAt(await defaultMonsterSource(), level);
  const find = finderOf(packed ?? [], ({ name }) => [name]);
  const named = rows.map((row) => {
    const monster = row.uuid ? undefined : find(row.name ?? "");
    if (!monster?.uuid) return row;
    known.add(monster);
    return { ...row, name: monster.name, uuid: monster.uuid };
  });
  return monstersOn(named, { level, monsters: [...known, ...BESTIARY] });
}

/** Reads indexes only, and loads no actor. Newer rules can run older monsters, but not the other way round. */
async function monstersIn(packs: IndexedPack[], withoutNewer: boolean): Promise<Monster[]> {
  const fields = [...currentSystem().fields.map((path) => `system.${path}`), ...BESIDES_STATISTICS];
  const indexes = await Promise.all(packs.map((pack) => entriesOf(pack, fields)));
  const edition = editionInUse();
  const sheets = editionFirst<MonsterSheet>(indexes.flat(), edition);
  const playable = withoutNewer && edition ? sheets.filter((sheet) => editionOf(sheet) <= edition) : sheets;
  // Systems ship a monster once for each edition or adventure.
  const monsters = monstersAmong(playable).reverse();
  return [...new Map(monsters.map((monster) => [nameKey(monster.name), monster])).values()].reverse();
}

function monstersAmong(sheets: MonsterSheet[]): Monster[] {
  const system = currentSystem();
  return sheets.flatMap((sheet) => {
    const facts = factsOf(sheet, undefined, system);
    if (!facts?.hd || facts.hd > LIMITS.hd) return [];
    const { from: _from, noLoot: _noLoot, ...monster } = facts;
    return { ...monster, hd: facts.hd };
  });
}
