import { InputError } from "../../../../input.js";
import { type Forecast, forecast } from "../../../../treasure/forecast.js";
import type { HoardRequest } from "../../../../treasure/roll-hoard.js";
import { t } from "../../../common/i18n.js";
import { percent, roughly } from "../../../world/treasure/amounts.js";
import { METHOD_FORMS } from "../methods/index.js";
import { listedMonsters } from "./monster-rows.js";
import { readRequest } from "./request.js";
import type { TreasureSession } from "./session.js";

export function forecastView(session: TreasureSession) {
  const { ask, method, plan, isSound } = readRequest(session);
  if (!isSound) return { excuse: t("Treasure.Forecast.Waiting") };
  const samples = plan?.samples() ?? [];
  const chosen = figuresFor(samples);
  const foes = listedMonsters(ask);
  const comparable = foes.length > 0 && !!chosen;
  const comparing = comparable && session.typed.get("compare") === true;
  const rows = [...(comparing ? METHOD_FORMS : [])].flatMap(([name, form]) => {
    const usual = form.forFoes?.(foes);
    const request = name === method ? samples[0] : usual && { ...usual, ...paceIn(samples[0]) };
    const figures = name === method ? chosen : request && figuresFor([request]);
    return figures ? { ...figures, label: comparedLabel(name, request), isChosen: name === method } : [];
  });
  return { chosen, rows, comparable, excuse: t("Treasure.Forecast.None") };
}

/** The other methods are compared at the pace, and for the party, that the form has. */
function paceIn(request?: HoardRequest) {
  const { pace, partyLevel, earned } = request ?? {};
  return earned === undefined ? {} : { pace, partyLevel, earned };
}

function comparedLabel(method: string, request: object = {}): string {
  const details = Object.entries(request).map(([key, value]) => [key, String(value)]);
  return t(`Treasure.Forecast.Compared.${method}`, Object.fromEntries(details));
}

/** Nothing, where the method cannot take these monsters: too many dice, say, or no code. */
function figuresFor(requests: HoardRequest[]) {
  try {
    return requests.length > 0 ? inWords(forecast(requests)) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function inWords({ coinage, typical, mean, low, high, nothing, magic, expected, histogram }: Forecast) {
  const range = (from: number, to: number) => {
    const [least, most] = [roughly(from, coinage), roughly(to, coinage)];
    return least === most ? least : t("Treasure.Forecast.Range", { least, most });
  };
  // The last bar also holds the rare hoards beyond it.
  const isOpen = (bar: number) => bar > 0 && bar === histogram.length - 1;
  const orMore = (least: number) => t("Treasure.Forecast.OrMore", { least: roughly(least, coinage) });
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return {
    typical: roughly(typical, coinage),
    range: range(low, high),
    nothing: percent(nothing),
    magic: percent(magic),
    expected:
      expected &&
      t("Treasure.Forecast.Expected", {
        mean: roughly(mean, coinage),
        value: roughly(expected.value, coinage),
        items: expected.items.toLocaleString(game.i18n.lang, { maximumSignificantDigits: 2 }),
      }),
    bars: histogram.map(({ from, to, share }, x) => {
      return { x, height: share / tallest, title: `${isOpen(x) ? orMore(from) : range(from, to)}: ${percent(share)}` };
    }),
    ends: [roughly(histogram[0]?.from ?? 0, coinage), histogram.length > 1 ? orMore(histogram.at(-1)?.from ?? 0) : ""],
  };
}
