import { LIMITS } from "../../../../input.js";
import { codeFor } from "../../../../monsters/codes.js";
import { completeMonster } from "../../../../monsters/describe.js";
import { formatHitDice, parseHitDice } from "../../../../monsters/hit-dice.js";
import { formatCount } from "../../../../money/format.js";
import { parseCode } from "../../../../treasure/letters.js";
import { diceFor } from "../../../../treasure/methods/shares.js";
import { UserError } from "../../../common/errors.js";
import { t } from "../../../common/i18n.js";
import { originsOf } from "../../../world/monsters/facts.js";
import { ownCodes } from "../../../records/monsters/own-codes.js";
import { number } from "../../../records/options.js";
import { readField } from "../../forms/fields.js";
import { type Foe, type Group, groupsOf } from "../../../world/treasure/foes.js";
import type { Ask } from "./ask.js";
import type { Session } from "./session.js";

const COUNT = number(1, 1, LIMITS.monsters);

export function askMonsters(ask: Ask, { codes }: { codes: boolean }): Foe[] {
  const { groups } = ask.session;
  if (groups.length === 0) groups.push({ key: foundry.utils.randomID(), count: 1 });
  const columns = ["count", "name", "hd", ...(codes ? ["code"] : [])];
  const labelOf = (column: string) => t(`Treasure.Columns.${column}`);
  const rows = groups.map(({ key }, index) => ({
    key,
    place: index + 1,
    cells: columns.map((column) => ({ column, name: `${column}-${key}`, label: `${labelOf(column)} ${index + 1}` })),
  }));
  ask.views.push({ monsters: { codes, rows, columns: columns.map(labelOf) } });

  const foes = groups.flatMap((group) => readRow(ask, group, codes) ?? []);
  const dice = codes ? foes.reduce((sum, foe) => sum + diceFor(foe), 0) : 0;
  if (foes.length === 0) ask.problems.set(`hd-${groups[0]?.key}`, t("Treasure.Errors.Nobody"));
  if (dice > LIMITS.dice && ask.problems.size === 0) {
    const counts = { dice: formatCount(dice), most: formatCount(LIMITS.dice) };
    ask.problems.set(`count-${groups.at(-1)?.key}`, t("Treasure.Errors.TooManyDice", counts));
  }
  return foes;
}

/** A row with neither a name nor Hit Dice is passed over. */
function readRow(ask: Ask, { key, count, facts }: Group, codes: boolean): Foe | undefined {
  const cell = (column: string, initial?: unknown) => String(ask.text(`${column}-${key}`, initial)).trim();
  const refuse = (column: string, message: string) => ask.problems.set(`${column}-${key}`, message);
  const countText = cell("count", count);
  const name = cell("name", facts?.name);
  const hdText = cell("hd", facts?.hd ? formatHitDice(facts.hd) : "");
  const isBlank = !name && !hdText;
  const known = name === facts?.name.trim() ? facts : undefined;
  const usual = codeFor(name, "", ownCodes());
  const usualCode = known?.code ?? usual.code;
  const code = parseCode(cell("code", isBlank ? "" : usualCode));
  if (isBlank) return undefined;

  const hd = parseHitDice(hdText);
  if (!hdText) refuse("hd", t("Treasure.Errors.NoHd", { name }));
  else if (hd === null || hd > LIMITS.hd) refuse("hd", t("Treasure.Errors.Hd", { most: LIMITS.hd }));
  if (codes && !code) refuse("code", t("Treasure.Errors.Code"));

  const sameHd = hd === known?.hd;
  const from = known?.from ?? { hd: "unknown", cv: "unknown", code: usual.source, matched: usual.matched };
  const origins = originsOf({ from });
  const notes = [sameHd && origins.hd, codes && code === usualCode && origins.code];
  ask.note(key, notes.filter(Boolean).join(" "));
  // An actor's XP and combat value go with its own Hit Dice.
  const monster = {
    ...(sameHd ? known : { style: known?.style }),
    name,
    hd: hd ?? 1,
    code: code ?? usualCode,
  };
  return { ...completeMonster(monster), count: readField(`count-${key}`, COUNT, countText, ask.problems) };
}

/** A second drop of the same monster adds one to its row. */
export function addActor(session: Session, actor: Actor.Implementation): void {
  if (groupsOf([actor]).length === 0) throw new UserError(t("Treasure.Errors.NoMonsters"));
  const { typed } = session;
  const filled = session.groups.filter(({ key, facts }) => facts ?? (typed[`name-${key}`] || typed[`hd-${key}`]));
  for (const group of filled) {
    group.count = readField("count", { ...COUNT, initial: () => group.count }, typed[`count-${group.key}`], new Map());
    Reflect.deleteProperty(typed, `count-${group.key}`);
  }
  session.groups = groupsOf([actor], filled);
}
