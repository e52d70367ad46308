import { describeItem } from "../../../treasure/describe.js";
import { gmOnly, written } from "../../common/documents.js";
import { inertName, renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { markerWriter } from "../../common/marker.js";
import type { NamedHoard } from "../../records/treasure/saved-hoard.js";
import { trueNature } from "../../records/treasure/true-nature.js";
import { hoardView, looksOf } from "../../world/treasure/hoard-view.js";
import { quotedCoin } from "../../world/treasure/house-rules.js";

const identifyButton = markerWriter("identify");

/** A table for searching a hoard piece by piece: each row comes up once. */
export async function writeTable({ title, hoard }: NamedHoard) {
  const goods = hoard.lots.flatMap(({ items }) =>
    items.map((item) => ({
      name: describeItem(item, hoard.coinage, quotedCoin(hoard.coinage)),
      img: `icons/svg/${item.coin ? "coins" : "item-bag"}.svg`,
      ...(item.uuid && { type: "document" as const, documentUuid: item.uuid }),
    })),
  );
  const natures = hoardView(hoard).magic.map(({ name, notes }) => `${name}. ${notes}`);
  const magic = hoard.magic.map(async (item, index) => {
    const _id = foundry.utils.randomID();
    const description = await renderStored("treasure/identify", {
      button: identifyButton(_id, t("Treasure.Identify")),
    });
    const flags = trueNature.flags(natures[index] ?? item.name);
    return { _id, name: looksOf(item), img: "icons/svg/item-bag.svg", description, flags };
  });
  const rows = [...goods, ...(await Promise.all(magic))];
  const table = await RollTable.implementation.create({
    name: inertName(title),
    img: "icons/svg/chest.svg",
    formula: `1d${rows.length}`,
    replacement: false,
    ownership: gmOnly(),
    results: rows.map((row, index) => ({
      ...row,
      name: inertName(row.name),
      range: [index + 1, index + 1] satisfies [number, number],
    })),
  });
  return written(table);
}
