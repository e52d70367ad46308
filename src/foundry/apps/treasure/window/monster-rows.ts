import { LIMITS } from "../../../../input.js";
import { formatCount } from "../../../../money/format.js";
import { classicTypeOf } from "../../../../monsters/classic-types.js";
import { codeFor } from "../../../../monsters/codes.js";
import { completeMonster } from "../../../../monsters/describe.js";
import { formatHitDice, parseHitDice } from "../../../../monsters/hit-dice.js";
import { sumOf } from "../../../../sum.js";
import { parseCode } from "../../../../treasure/letters.js";
import { diceFor } from "../../../../treasure/methods/shares.js";
import { readTreasureType } from "../../../../treasure/types/notation.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { ownCodes } from "../../../records/monsters/own-codes.js";
import { number } from "../../../records/options.js";
import { stockedRoomOf } from "../../../world/key/stocked-room.js";
import { originsOf } from "../../../world/monsters/facts.js";
import { factsIn, type ListedMonster, listMonsters, type MonsterCount } from "../../../world/treasure/foes.js";
import { readField } from "../../forms/fields.js";
import { Ask } from "./ask.js";
import type { TreasureSession } from "./session.js";

const COUNT = number(1, 1, LIMITS.monsters);

/** The column that a method reads besides the Hit Dice. */
type Letters = "code" | "treasureType";

export function askMonsters(ask: Ask, letters?: Letters): MonsterCount[] {
  const { groups } = ask.session;
  if (groups.length === 0) groups.push({ key: foundry.utils.randomID(), count: 1 });
  const columns = ["count", "name", "hd", ...(letters ? [letters] : [])];
  const labelOf = (column: string) => t(`Treasure.Columns.${column}`);
  const rows = groups.map(({ key }, index) => ({
    key,
    place: index + 1,
    cells: columns.map((column) => ({ column, name: `${column}-${key}`, label: `${labelOf(column)} ${index + 1}` })),
  }));
  ask.views.push({ monsters: { letters, rows, columns: columns.map(labelOf) } });

  const foes = groups.flatMap((group) => readRow(ask, group, letters) ?? []);
  const dice = letters === "code" ? sumOf(foes, diceFor) : 0;
  if (letters === "treasureType" && !foes.some((foe) => foe.treasureType) && ask.problems.size === 0) {
    ask.problems.set(`treasureType-${groups[0]?.key}`, t("Treasure.Errors.NoType"));
  } else if (foes.length === 0) ask.problems.set(`hd-${groups[0]?.key}`, t("Treasure.Errors.Nobody"));
  if (dice > LIMITS.dice && ask.problems.size === 0) {
    const counts = { dice: formatCount(dice), most: formatCount(LIMITS.dice) };
    ask.problems.set(`count-${groups.at(-1)?.key}`, t("Treasure.Errors.TooManyDice", counts));
  }
  return foes;
}

/** The listed monsters, whether or not the form shows them. None while a row is wrong. */
export function listedMonsters({ session }: Ask): MonsterCount[] {
  const unseen = new Ask(session);
  const foes = askMonsters(unseen);
  return unseen.problems.size === 0 ? foes : [];
}

/** A row with nothing in it is passed over. */
function readRow(ask: Ask, listed: ListedMonster, letters?: Letters): MonsterCount | undefined {
  const { key, count } = listed;
  const facts = factsIn(listed);
  const byType = letters === "treasureType";
  const cell = (column: string, initial?: unknown) => ask.text(`${column}-${key}`, initial);
  const refuse = (column: string, message: string) => ask.problems.set(`${column}-${key}`, message);
  const countText = cell("count", count);
  const name = cell("name", facts?.name);
  const hdText = cell("hd", facts?.hd ? formatHitDice(facts.hd) : "");
  const known = name === facts?.name.trim() ? facts : undefined;
  const usualType = known?.treasureType ?? classicTypeOf(name);
  const typeText = cell("treasureType", usualType);
  const treasureType = readTreasureType(typeText);
  const isBlank = !name && !hdText && !(byType && typeText);
  const usual = codeFor(name, "", ownCodes());
  const usualCode = known?.code ?? usual.code;
  const code = parseCode(cell("code", isBlank ? "" : usualCode));
  if (isBlank) return undefined;

  const hd = parseHitDice(hdText);
  if (!hdText && !byType) refuse("hd", t("Treasure.Errors.NoHd", { name }));
  if (hdText && (hd === null || hd > LIMITS.hd)) refuse("hd", t("Treasure.Errors.Hd", { most: LIMITS.hd }));
  if (letters === "code" && !code) refuse("code", t("Treasure.Errors.Code"));
  if (byType && typeText && !treasureType) refuse("treasureType", t("Treasure.Errors.Type"));

  const sameHd = hd === known?.hd;
  const from = known?.from ?? { hd: "unknown", cv: "unknown", code: usual.source, matched: usual.matched };
  const origins = originsOf({ from });
  const typeOrigin = known?.treasureType ? "Sheet" : usualType ? "Classic" : known && "None";
  const notes = byType
    ? [typeOrigin && typeText === (usualType ?? "") && t(`Treasure.Notes.Type.${typeOrigin}`)]
    : [sameHd && origins.hd, letters && code === usualCode && origins.code];
  const room = known && listed.actor?.token && stockedRoomOf(listed.actor.token);
  ask.note(key, [...notes, room && t("Treasure.Notes.Stocked", { room: room.title })].filter(Boolean).join(" "));
  // An actor's XP and combat value go with its own Hit Dice.
  const monster = {
    ...(sameHd ? known : { style: known?.style, nature: known?.nature, lairNumber: known?.lairNumber }),
    name,
    hd: hd ?? 1,
    code: code ?? usualCode,
    treasureType,
  };
  return { ...completeMonster(monster), count: readField(`count-${key}`, COUNT, countText, ask.problems) };
}

/** A second drop of the same monster adds one to its row. */
export function addActor(session: TreasureSession, actor: Actor.Implementation): void {
  if (listMonsters([actor]).length === 0) throw new UserError(t("Treasure.Errors.NoMonsters"));
  const { typed } = session;
  const filled = session.groups.filter(
    ({ key, actor }) => actor ?? (typed.get(`name-${key}`) || typed.get(`hd-${key}`)),
  );
  for (const group of filled) {
    group.count = readField(
      "count",
      { ...COUNT, initial: () => group.count },
      typed.get(`count-${group.key}`),
      new Map(),
    );
    typed.delete(`count-${group.key}`);
  }
  session.groups = listMonsters([actor], filled);
  typed.delete("level");
}
