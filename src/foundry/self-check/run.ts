import { inTurn, isExecutor, takeCharge } from "../commands/executor.js";
import { requireGM, UserError } from "../common/errors.js";
import { t } from "../common/i18n.js";
import type { SelfChecks } from "./check.js";
import { COMPENDIUM_CHECKS } from "./checks/compendia.js";
import { DOCUMENT_CHECKS } from "./checks/documents.js";
import { INTERFACE_CHECKS } from "./checks/interface.js";
import { LOOT_CHECKS } from "./checks/loot.js";
import { STOCKING_CHECKS } from "./checks/stocking.js";
import { TABLE_CHECKS } from "./checks/tables.js";
import { TEXT_CHECKS } from "./checks/text.js";
import { TOKEN_CHECKS } from "./checks/tokens.js";
import { TREASURE_CHECKS } from "./checks/treasure.js";
import { removeScratch } from "./remove-scratch.js";
import { openScratch } from "./scratch.js";
import { withoutNames } from "./without-names.js";

const CHECKS: SelfChecks = {
  ...COMPENDIUM_CHECKS,
  ...TEXT_CHECKS,
  ...TABLE_CHECKS,
  ...DOCUMENT_CHECKS,
  ...INTERFACE_CHECKS,
  ...TREASURE_CHECKS,
  ...LOOT_CHECKS,
  ...TOKEN_CHECKS,
  ...STOCKING_CHECKS,
};

export interface Result {
  check: string;
  outcome: "passed" | "failed" | "untried";
  /** What was thrown, with no name from the world in it. */
  error?: string;
}

interface Screen {
  /** Those that open windows of their own. */
  checks: SelfChecks;
  show(result: Result): unknown;
}

/** Holds the one queue throughout, in this tab, because it looks at this screen. So it calls commands directly. */
export async function runSelfCheck(hasSecondTab: boolean, screen?: Screen): Promise<Result[]> {
  requireGM();
  takeCharge();
  if (!isExecutor()) throw new UserError(t("SelfCheck.NotInCharge", { name: game.users.activeGM?.name ?? "" }));
  return inTurn(async () => {
    const results: Result[] = [];
    async function attempt(check: string, run: () => Promise<boolean | undefined>) {
      const result = { check, ...(await outcomeOf(run)) };
      results.push(result);
      await screen?.show(result);
    }
    const scratch = await openScratch(hasSecondTab);
    for (const [check, run] of Object.entries({ ...screen?.checks, ...CHECKS }))
      await attempt(check, () => run(scratch));
    await attempt("Tidy", () => removeScratch().then(() => true));
    return results;
  });
}

async function outcomeOf(run: () => Promise<boolean | undefined>): Promise<Omit<Result, "check">> {
  try {
    const holds = await run();
    return { outcome: holds === undefined ? "untried" : holds ? "passed" : "failed" };
  } catch (error) {
    console.error(error);
    return { outcome: "failed", error: withoutNames(String(error)) };
  }
}
