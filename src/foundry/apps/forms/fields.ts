// Draws and reads the fields that `Option`s describe, for the settings window and the treasure window alike.
import * as v from "valibot";
import { parseAmount } from "../../../money/parse.js";
import { hasText, t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import type { Option } from "../../records/options.js";

export const FIELD_PARTIAL = templatePath("settings/field");

/** What is wrong, by the name of the field that it is shown beside. */
export type Problems = Map<string, string>;

/** `words` is the key under which the field's `Label`, `Hint` and `Choices` are. */
export function fieldView(name: string, option: Option, value: unknown, words: string) {
  const choices = "choices" in option ? option.choices : [];
  return {
    name,
    id: `hoardwright-${words}`.replaceAll(".", "-"),
    [option.type]: true,
    value,
    label: t(`${words}.Label`),
    hint: hasText(`${words}.Hint`) ? t(`${words}.Hint`) : "",
    choices: choices.map((choice) => ({
      choice,
      label:
        option.type === "choice"
          ? t(`${words}.Choices.${choice}`)
          : ("labelOf" in option && option.labelOf?.(choice)) || choice,
      chosen: [value].flat().includes(choice),
    })),
  };
}

export function readField<Value>(name: string, option: Option<Value>, typed: unknown, problems: Problems): Value {
  const isNumber = option.type === "number";
  const result = v.safeParse(option.schema, isNumber ? numberFrom(String(typed)) : typed);
  if (result.success) return result.output;
  const range = isNumber && { least: option.least, most: option.most.toLocaleString(game.i18n.lang) };
  const kind = isNumber && option.step < 1 ? "Number" : "WholeNumber";
  problems.set(name, range ? t(`Settings.Errors.${kind}`, range) : t("Settings.Errors.Choice"));
  return option.initial();
}

function numberFrom(text: string): number | null {
  const [, sign, digits] = /^(-?)([\d.,][\d.,'’\s]*)$/.exec(text.trim()) ?? [];
  const amount = digits && /\d/.test(digits) && !/[.,]{2}/.test(digits) ? parseAmount(digits) : null;
  return amount && sign ? -amount : amount;
}

/** Changes the messages in place, because drawing the form again would interrupt typing. Gives the first bad field. */
export function showProblems(root: Element, problems: Problems): HTMLElement | null {
  for (const slot of root.querySelectorAll<HTMLElement>("[data-problem]")) {
    const name = slot.dataset.problem ?? "";
    const message = problems.get(name) ?? "";
    if (slot.textContent !== message) slot.textContent = message;
    root.querySelector(`[name="${CSS.escape(name)}"]`)?.setAttribute("aria-invalid", String(message !== ""));
  }
  return root.querySelector('[aria-invalid="true"]');
}
