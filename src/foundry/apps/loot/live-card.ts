// Draws a card from the ledger, and again whenever that changes, keeping the focus and what was typed.
import type { Stash } from "../../../loot/stash.js";
import { guarded, messageOf, UserError } from "../../common/errors.js";
import { paragraph, renderStored } from "../../common/html.js";
import { t } from "../../common/i18n.js";
import { watchSetting } from "../../records/setting-keys.js";
import { ROSTER, watchChanges } from "../../world/changes.js";
import { stashFor } from "../../world/loot/ledger.js";
import { isSecondClick } from "../button.js";
import { keepKeys } from "../keyboard.js";
import { watchLedger } from "./watch.js";

interface Card {
  id: string;
  template: string;
  view(stash: Stash): object;
  /** `stash` is as it was drawn. Each button has `data-loot`, and perhaps a `value`. */
  press(button: HTMLButtonElement, stash: Stash, element: HTMLElement): unknown;
}

/** Milliseconds. A hand-out is several writes, and only its outcome is worth drawing. */
const LULL = 50;

/** Pixels. */
const NEAR_THE_FOOT = 20;

const drawn = new WeakMap<HTMLElement, { card: Card; stash?: Stash; turn: number }>();
/** The chat log drops and remakes its elements without a word, so they are held weakly. */
const elements = new Set<WeakRef<HTMLElement>>();
const stale = new Set<HTMLElement>();
let isWatching = false;

const redrawSoon = foundry.utils.debounce(() => {
  for (const element of stale) void guarded(redraw)(element);
  stale.clear();
}, LULL);

export async function drawCard(element: HTMLElement, card: Card): Promise<void> {
  if (!isWatching) {
    isWatching = true;
    watchLedger(markStale);
    watchSetting("options-loot", () => markStale(() => true));
    watchChanges((what) => what === ROSTER && markStale(() => true));
  }
  if (!drawn.has(element)) {
    drawn.set(element, { card, turn: 0 });
    elements.add(new WeakRef(element));
    element.addEventListener(
      "click",
      guarded((event) => press(element, event)),
    );
  }
  await redraw(element);
}

function markStale(concerns: (stashId: string) => boolean): void {
  for (const reference of elements) {
    const element = reference.deref();
    if (!element) elements.delete(reference);
    else if (concerns(drawn.get(element)?.card.id ?? "")) stale.add(element);
  }
  redrawSoon();
}

async function redraw(element: HTMLElement): Promise<void> {
  const state = drawn.get(element);
  if (!state) return;
  const turn = ++state.turn;
  const { stash, html } = await rendered(state.card);
  if (turn !== state.turn) return;
  state.stash = stash;

  const log = logFollowing(element);
  fill(element, html);
  if (log) log.scrollTop = log.scrollHeight;
}

/** The chat log, if it is scrolled to its foot: it got there before the card had its full height. */
function logFollowing(element: HTMLElement): Element | undefined {
  for (let around = element.closest("[data-message-id]"); around; around = around.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(around).overflowY)) continue;
    return around.scrollHeight - around.scrollTop - around.clientHeight < NEAR_THE_FOOT ? around : undefined;
  }
  return undefined;
}

function fill(element: HTMLElement, html: string): void {
  const controls = () => [...element.querySelectorAll<HTMLInputElement>("button, input, select")];
  const nameOf = ({ name, dataset, value }: HTMLInputElement) => name || `${dataset.loot} ${value}`;
  const focused = controls()
    .filter((control) => control.matches(":focus"))
    .map(nameOf);
  const hadFocus = element.matches(":focus-within");
  const edited = controls().filter(({ name, value, defaultValue }) => name && value !== defaultValue);
  const typed = new Map(edited.map(({ name, value }) => [name, value]));
  element.innerHTML = html;
  for (const control of controls()) {
    keepKeys(control);
    control.value = typed.get(control.name) ?? control.value;
  }
  element.querySelectorAll("input").forEach(pressOnEnter);
  if (!hadFocus) return;
  // The button that was pressed may be gone, and from the page's body Tab leads only to tokens.
  element.tabIndex = -1;
  (controls().find((control) => focused.includes(nameOf(control))) ?? element).focus();
}

async function rendered({ id, template, view }: Card): Promise<{ stash?: Stash; html: string }> {
  try {
    const stash = stashFor({ id });
    const html = await renderStored(template, view(stash));
    return { stash, html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(html) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The reason can name the stash, which players must not see.
    return { html: paragraph(game.user.isGM ? messageOf(error) : t("Loot.Take.Closed")) };
  }
}

/** Enter in a box presses the button beside it. */
function pressOnEnter(box: HTMLInputElement): void {
  const button = box.parentElement?.querySelector("button");
  box.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && button?.click());
}

async function press(element: HTMLElement, event: MouseEvent): Promise<void> {
  const { card, stash } = drawn.get(element) ?? {};
  const path = event.composedPath();
  const button = [...element.querySelectorAll("button")].find((each) => each.dataset.loot && path.includes(each));
  if (!card || !stash || !button || element.ariaBusy || isSecondClick(event)) return;
  element.ariaBusy = "true";
  try {
    await card.press(button, stash, element);
  } finally {
    element.ariaBusy = null;
  }
}
