import { t } from "../common/i18n.js";
import { MODULE_ID } from "../common/identity.js";
import type { Result } from "./run.js";

/** Plain in any language, and lined up in a bug report. */
const MARKS = { passed: "ok  ", failed: "FAIL", untried: "--  " };

export function summaryOf(results: Result[]): string {
  const count = (wanted: Result["outcome"]) => results.filter(({ outcome }) => outcome === wanted).length;
  return t("SelfCheck.Summary", { passed: count("passed"), failed: count("failed"), untried: count("untried") });
}

/** For a bug report. Other modules are only counted, because a private one may be named after its campaign. */
export function reportOf(results: Result[]): string {
  const versions = t("SelfCheck.Versions", {
    module: game.modules.get(MODULE_ID)?.version ?? "",
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
    language: game.i18n.lang,
    others: game.modules.filter(({ id, active }) => active && id !== MODULE_ID).length,
  });
  const lines = results.map(({ check, outcome, error }) =>
    [`${MARKS[outcome]} ${check}: ${t(`SelfCheck.Checks.${check}.Claim`)}`, error].filter(Boolean).join("\n     "),
  );
  return [versions, navigator.userAgent, summaryOf(results), "", ...lines].join("\n");
}
