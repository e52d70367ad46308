import { type Coinage, priceUnit } from "../../../money/coinage.js";
import { formatMoney } from "../../../money/format.js";
import { listVariants } from "../../../tables/pattern.js";
import type { Row } from "../../../tables/rows.js";
import { listInWords, t, tCount } from "../../common/i18n.js";
import type { TableReading } from "../../world/tables/read-table.js";

/** One line of the reading: the GM's words, and what was made of them. */
export function readingRowView(result: TableReading["results"][number], doubt: string | undefined, coinage: Coinage) {
  const { id, words, row = {}, problem, target, correction, chance } = result;
  const isTable = target instanceof RollTable && !row.again;
  const prices = [row.price ?? []].flat().map((price) => formatMoney(price * priceUnit(coinage), coinage));
  return {
    id,
    words,
    name: row.pattern === undefined ? row.name : listVariants(row.pattern),
    quantity: row.quantity,
    price: prices.join("–"),
    instruction: instructionOf(row),
    fromLot: !!result.row?.name && !isTable,
    linked: target && t(`Tables.Reading.Link.${target.documentName}`),
    inner: isTable && target.uuid,
    odds: new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumSignificantDigits: 2 }).format(chance),
    used: !correction?.leftOut,
    corrected: !!correction,
    problem: problem && t("Tables.Reading.LeftOut", { problem }),
    doubt: doubt && t(`Tables.Doubt.${doubt}`),
  };
}

function instructionOf({ nothing, again, all }: Row): string | undefined {
  if (nothing) return t("Tables.Reading.Nothing");
  if (again) return tCount("Tables.Reading.Again", again);
  return all && listInWords(all.map(({ quantity, name }) => `${quantity} ${name}`));
}
