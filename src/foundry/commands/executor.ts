// Hooks and socket messages reach every open tab, but only one may act on them. Foundry names one active GM;
// among that user's tabs, the one last opened or used is in charge.
import { guarded } from "../common/errors.js";
import { oneAtATime } from "../common/one-at-a-time.js";
import { answerWhenDone, askTabs, emit, type Message, PATIENCE } from "./channel.js";

export const THIS_TAB = foundry.utils.randomID();

const successors: (() => unknown)[] = [];
/** The latest claim among this user's tabs. */
let claim = { term: 0, tab: "" };

/** The one queue. Each task sees what the one before wrote, even if another tab did that one. */
export const inTurn = oneAtATime();

export function isExecutor(): boolean {
  return game.user.isActiveGM && claim.tab === THIS_TAB;
}

/** Runs whenever this tab takes charge, to pick up what happened while it was not. */
export function onTakingCharge(listener: () => unknown): void {
  successors.push(guarded(listener));
}

export function takeCharge(): void {
  if (!game.user.isGM || claim.tab === THIS_TAB) return;
  const hadRival = claim.tab !== "";
  claim = { term: Math.max(Date.now(), claim.term + 1), tab: THIS_TAB };
  if (hadRival && game.user.isActiveGM) {
    const handover = askTabs(claimMessage(), PATIENCE.brief);
    void inTurn(() => handover);
  } else emit(claimMessage());
  announceCharge();
}

export function announceCharge(): void {
  if (isExecutor()) for (const listener of successors) listener();
}

export function leaveCharge(): void {
  if (claim.tab === THIS_TAB) emit({ type: "leaving" });
}

export function succeedLeaver(): void {
  if (claim.tab !== THIS_TAB) claim.tab = "";
  takeCharge();
}

/** The later claim wins, and the tab that loses charge answers once it has finished its work. */
export function weighClaim({ ticket, term, tab }: Extract<Message, { type: "claim" }>): void {
  const wasMine = claim.tab === THIS_TAB;
  if (term > claim.term || (term === claim.term && tab > claim.tab)) {
    claim = { term, tab };
    if (wasMine)
      void answerWhenDone(
        ticket,
        inTurn(async () => ({})),
      );
  } else if (wasMine) emit(claimMessage());
}

function claimMessage() {
  return { type: "claim", ticket: foundry.utils.randomID(), ...claim } as const;
}
