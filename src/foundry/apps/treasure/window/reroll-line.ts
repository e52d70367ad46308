import { type Roller, startRolling } from "../../../../dice/roller.js";
import { deviceAsMagic } from "../../../../treasure/devices/cache.js";
import { rollDeviceWith } from "../../../../treasure/devices/roll-device.js";
import { rerollLot } from "../../../../treasure/edit.js";
import type { Hoard, MagicItem } from "../../../../treasure/hoard.js";
import { drawMagic, findMagic } from "../../../../treasure/magic/find.js";
import { placedAmong } from "../../../../treasure/magic/looks.js";
import { partyRules } from "../../../world/treasure/house-rules.js";
import { askDeviceRequest } from "../methods/device.js";
import { Ask } from "./ask.js";
import { lineAt } from "./line-editor.js";
import type { RolledHoard, TreasureSession } from "./session.js";

/** Other things of the same kind and value, or another magic item. */
export function withLineRerolled(result: RolledHoard, line: number, session: TreasureSession): Hoard {
  const { hoard } = result;
  const { lot, item, place } = lineAt(hoard, line);
  if (!item) return lot ? rerollLot(hoard, lot.kind, session.chance) : hoard;
  const others = otherMagic(item, result, session, startRolling(session.chance));
  const placed = others.map((other) => placedAmong(hoard.lots, other));
  return { ...hoard, magic: hoard.magic.toSpliced(place, 1, ...(placed.length > 0 ? placed : [item])) };
}

function otherMagic(item: MagicItem, { hoard, request }: RolledHoard, session: TreasureSession, roller: Roller) {
  const { category, valueCap } = item;
  const { coinage, owner, magic } = hoard;
  if (category === "device") return [deviceAsMagic(rollDeviceWith(askDeviceRequest(new Ask(session)), roller))];
  if (category === "artefact") {
    return drawMagic(roller.table("artefacts"), category, roller, coinage, new Set(magic.map(({ name }) => name)));
  }
  const byShares = request?.method === "shares" ? request : undefined;
  const level = request && "level" in request ? request.level : undefined;
  const depth = byShares ? Math.max(...byShares.monsters.map(({ hd }) => hd)) : level;
  const expendables = byShares?.expendables && byShares.pace !== "game";
  const { system, partyLevel } = request ?? partyRules();
  return findMagic([{ valueCap, depth, expendables }], { system, partyLevel, coinage, owner }, roller, magic);
}
