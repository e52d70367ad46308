import { InputError } from "../../../../input.js";
import { type Forecast, forecast } from "../../../../treasure/forecast.js";
import type { HoardRequest } from "../../../../treasure/roll-hoard.js";
import { t } from "../../../common/i18n.js";
import { percent, roughly } from "../../../world/treasure/hoard-view.js";
import { METHOD_FORMS } from "../methods/index.js";
import { readRequest } from "./request.js";
import type { Session } from "./session.js";

export function forecastView(session: Session) {
  const { ask, method, plan, isSound } = readRequest(session);
  if (!isSound) return { excuse: t("Treasure.Forecast.Waiting") };
  const samples = plan?.samples() ?? [];
  const chosen = figuresFor(samples);
  const foes = ask.listed();
  const comparable = foes.length > 0 && !!chosen;
  const comparing = comparable && session.typed.compare === true;
  const rows = [...(comparing ? METHOD_FORMS : [])].flatMap(([name, form]) => {
    const request = name === method ? samples[0] : form.forFoes?.(foes);
    const figures = name === method ? chosen : request && figuresFor([request]);
    return figures ? { ...figures, label: comparedLabel(name, request), isChosen: name === method } : [];
  });
  return { chosen, rows, comparable, excuse: t("Treasure.Forecast.None") };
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

function inWords({ coinage, typical, low, high, nothing, magic, histogram }: Forecast) {
  const range = (from: number, to: number) => {
    const [least, most] = [roughly(from, coinage), roughly(to, coinage)];
    return least === most ? least : t("Treasure.Forecast.Range", { least, most });
  };
  const tallest = Math.max(...histogram.map(({ share }) => share));
  return {
    typical: roughly(typical, coinage),
    range: range(low, high),
    nothing: percent(nothing),
    magic: percent(magic),
    bars: histogram.map(({ from, to, share }, x) => {
      return { x, height: share / tallest, title: `${range(from, to)}: ${percent(share)}` };
    }),
    ends: [histogram[0]?.from, histogram.at(-1)?.to].map((value = 0) => roughly(value, coinage)),
  };
}
