import { CATEGORY_NAMES } from "../../../src/treasure/magic/categories.js";
import { isInLair } from "../../../src/treasure/types/notation.js";
import { CARRIED_BY_EACH, COLUMNS, GEMS, JEWEL, LAIR_COINS } from "../../../src/treasure/types/tables.js";
import { type TreasureType, TYPES, UNGUARDED } from "../../../src/treasure/types/tables.js";
import { linkTo } from "../ids.js";
import { dieOfBands, type Table } from "../table.js";
import { clickToRoll, figure, levels } from "../words.js";

const folder = "Treasure types (B/X)";

const GEM: Table = {
  key: "treasure/type/gem",
  name: "Gem value (B/X)",
  folder,
  use: `Draw once for each gem. ${linkTo("treasure/goods-gems", "Gems")} has stones at every price.`,
  ...dieOfBands(GEMS, ({ value }) => ({ name: `${figure(value)} gp` })),
};

function roll(dice: string, times = 1): string {
  const formula = times > 1 ? `${dice}x${times}` : dice;
  if (!dice.includes("d")) return dice;
  return clickToRoll(
    formula.replaceAll("x", "*"),
    formula.replace(/x(\d+)/g, (_, by) => ` × ${figure(Number(by))}`),
  );
}

function describe(type: TreasureType, coins: number): string {
  const chance = (percent: number) => (percent < 100 ? `${clickToRoll("1d100", `${percent}%`)} for ` : "");
  const cells = COLUMNS.flatMap((column) => {
    const [percent, dice] = type[column] ?? [];
    if (!percent || !dice) return [];
    if (column === "gems") return `${chance(percent)}${roll(dice)} ${linkTo(GEM.key, "gems")}`;
    if (column === "jewellery") return `${chance(percent)}${roll(dice)} jewels of ${roll(JEWEL)} gp each`;
    return `${chance(percent)}${roll(dice, coins)} ${column}`;
  });
  const [percent, ...items] = type.magic ?? [];
  const magic = items.map(([dice, categories = CATEGORY_NAMES]) => {
    const kinds = categories.length < CATEGORY_NAMES.length ? categories.join("/") : "of any kind";
    return `${roll(dice)} ${kinds}`;
  });
  return [...cells, ...(percent ? [`${chance(percent)}magic: ${magic.join(", ")}`] : [])].join("; ");
}

function tableOf(key: string, name: string, where: string, description: string): Table {
  const use = `${where} Draw, then click the dice in the result. A chance comes up when the d100 shows that much or less.`;
  return {
    key: `treasure/type/${key}`,
    name,
    folder,
    use,
    ...dieOfBands([{ upTo: 1 }], () => ({ name, description })),
  };
}

export const TYPE_TABLES: Table[] = [
  ...Object.entries(TYPES).map(([letter, type]) => {
    const inLair = isInLair({ letter, times: 1 });
    const carried = CARRIED_BY_EACH.includes(letter) ? "Each monster carries this." : "The group carries this.";
    const where = inLair ? "Found in a lair only." : carried;
    return tableOf(letter, `Type ${letter}`, where, describe(type, inLair ? LAIR_COINS : 1));
  }),
  ...UNGUARDED.map((type, index) => {
    const from = (UNGUARDED[index - 1]?.upTo ?? 0) + 1;
    const name = `Unguarded, ${levels(from, type.upTo)}`;
    return tableOf(`unguarded/${from}`, name, "For a room with no monster.", describe(type, 1));
  }),
  GEM,
];
