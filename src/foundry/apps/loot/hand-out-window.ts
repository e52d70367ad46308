import { type Offer, rerollableKinds } from "../../../loot/offer.js";
import { type Counts, isCoin, isGoods, linesIn, splitCoins, thingsIn } from "../../../loot/portions.js";
import { leftIn, REROLLED, type Stash } from "../../../loot/stash.js";
import { formatCount } from "../../../money/format.js";
import { countItem, describeItem, holdsNothing } from "../../../treasure/describe.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { send } from "../../commands/send.js";
import { guarded, messageOf, UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { templatePath } from "../../common/identity.js";
import { changesTo, ROSTER } from "../../world/changes.js";
import { actorAt, canHold, findActor, requireHolder, systemProblem } from "../../world/loot/holders.js";
import { ledgerPage, stashFor } from "../../world/loot/ledger.js";
import { stashView } from "../../world/loot/stash-view.js";
import { partyActor, partyMembers } from "../../world/monsters/party.js";
import { hoardView } from "../../world/treasure/hoard-view.js";
import { quotedCoin } from "../../world/treasure/house-rules.js";
import { isSecondClick } from "../button.js";
import type { Form } from "../forms/form.js";
import { FormWindow } from "../forms/form-window.js";
import { asSeen, SHARED_ACTIONS } from "./actions.js";
import { watchLedger } from "./watch.js";

/** The monsters whose hoard this is are often still selected. */
function selectedActors(): Actor.Implementation[] {
  const isHostile = (token: TokenDocument) => token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  return canvas.tokens?.controlled.flatMap(({ actor, document }) => (actor && !isHostile(document) ? actor : [])) ?? [];
}

function coinsIn(hoard: Hoard): string {
  return listInWords(linesIn(hoard).flatMap(({ thing }) => (isGoods(thing) && isCoin(thing) ? countItem(thing) : [])));
}

function sharesInWords(hoard: Hoard, heads: number): string {
  const { each, left } = splitCoins(hoard, heads);
  if (holdsNothing(each)) return t("Loot.Errors.TooFewCoins");
  const odd = coinsIn(left) && t("Loot.Window.Remainder", { coins: coinsIn(left) });
  return `${t("Loot.Window.Each", { coins: coinsIn(each) })} ${odd}`;
}

interface Choices {
  to: string;
  among: string[];
  identified: boolean;
}

export class HandOutWindow extends FormWindow<Choices> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["hoardwright-hand-out"],
    window: { title: "HOARDWRIGHT.Loot.Window.Title", icon: "fa-solid fa-hand-holding" },
    position: { width: 520 },
    form: { handler: async () => undefined, closeOnSubmit: false },
    actions: {
      loot: guarded(function (this: HandOutWindow, event: PointerEvent, button: HTMLElement) {
        return !isSecondClick(event) && this.#press(button.dataset.loot ?? "", button.getAttribute("value") ?? "");
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("loot/hand-out"), scrollable: [".hoardwright-things"] } };

  stashId = "";
  offer?: Offer;
  #shown?: Stash;
  /** The party, then the selected tokens, then actors that were dropped here. */
  #actors = [...new Set([partyActor() ?? [], partyMembers(), selectedActors()].flat())].filter(canHold);
  /** The boxes share one name, so their counts are kept here, by thing, from the first change until they are given. */
  #counts?: Map<string, number | string>;
  #isSending = false;

  protected override readonly follows = [
    () => watchLedger((concerns) => concerns(this.stashId) && !this.#isSending && this.#refresh()),
    changesTo((what) => what === ROSTER),
  ];

  protected override async _prepareContext(
    options: foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean },
  ) {
    const stash = (this.#shown = stashFor({ id: this.stashId, offer: this.offer }));
    const left = leftIn(stash);
    const { coinage } = left;
    const members = partyMembers();
    const present = await Promise.all(this.#actors.map(({ uuid }) => findActor(uuid)));
    return {
      ...(await super._prepareContext(options)),
      ...stashView(stash, left),
      id: this.id,
      hoard: hoardView(left),
      things: linesIn(left).map(({ key, thing }) => ({
        key,
        quantity: thing.quantity,
        count: this.#countOf(key, thing.quantity),
        label: isGoods(thing) ? describeItem(thing, coinage, quotedCoin(coinage)) : thing.name,
        magic: !isGoods(thing),
        isOfSeveral: thing.quantity > 1 || isCoin(thing),
      })),
      isRerolled: stash.finds[0]?.id === REROLLED,
      isPriced: left.value > 0,
      canReroll: stash.gifts.length === 0 && (!!stash.encounter || rerollableKinds(left).length > 0),
      hasCoins: thingsIn(left).some(isCoin),
      problem: systemProblem(),
      actors: present.flatMap((actor) =>
        actor ? { uuid: actor.uuid, name: actor.name, shares: members.includes(actor) } : [],
      ),
    };
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.acceptDrops(".hoardwright-hand-out-body", async ({ type, uuid }) => {
      if (type !== "Actor") return;
      const actor = requireHolder(await actorAt(uuid));
      this.#actors = [...new Set([...this.#actors, actor])];
      this.typed.set("to", actor.uuid);
      await this.render();
    });
  }

  protected read(form: Form): Choices {
    const among = [form.value("shares") ?? []].flat().map(String);
    if (this.#shown && among.length > 0) form.notes.set("shares", sharesInWords(leftIn(this.#shown), among.length));
    return { to: form.text("to"), among, identified: form.value("identified") === true };
  }

  protected override onTyped(name: string): void {
    if (name === "count") this.#keepCounts();
  }

  #refresh(): Promise<unknown> {
    return this.offer || ledgerPage(this.stashId) ? this.render() : this.close();
  }

  #boxes(): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>("[name=count]")];
  }

  #keepCounts(): void {
    this.forget("count");
    const countIn = ({ value, validity }: HTMLInputElement) => (value && validity.valid ? Number(value) : value);
    this.#counts = new Map(this.#boxes().map((box) => [box.dataset.thing ?? "", countIn(box)]));
  }

  /** What has turned up since the GM began to choose is not chosen, and what players have taken cannot be. */
  #countOf(key: string, left: number): number | string {
    const count = this.#counts ? (this.#counts.get(key) ?? 0) : left;
    return typeof count === "number" ? Math.min(count, left) : count;
  }

  #say(place: string, text: string): void {
    this.element.querySelector(`[data-says=${place}]`)?.replaceChildren(text);
  }

  /** Undefined when a box is wrong; the reason is then beside it. */
  #readCounts(): Counts | undefined {
    const boxes = this.#boxes();
    for (const [line, box] of boxes.entries()) {
      box.ariaInvalid = String(!box.validity.valid);
      const problem = box.validity.valid ? "" : t("Loot.Errors.Count", { most: formatCount(Number(box.max)) });
      this.#say(`count${line}`, problem);
    }
    const wrong = boxes.find((box) => !box.validity.valid);
    wrong?.focus();
    return wrong ? undefined : Object.fromEntries(boxes.map(({ dataset, value }) => [dataset.thing, Number(value)]));
  }

  async #press(name: string, value: string): Promise<void> {
    if (name === "all" || name === "none") {
      for (const box of this.#boxes()) box.value = name === "all" ? box.max : "0";
      return this.#keepCounts();
    }
    const counts = name === "give" || name === "discard" ? this.#readCounts() : {};
    if (!counts || !this.#shown || this.#isSending) return;

    this.#isSending = true;
    const [outcome] = await Promise.allSettled([this.#send(name, value, this.#shown, counts)]);
    this.#isSending = false;
    await this.#refresh();
    if (outcome.status === "fulfilled") return;
    const canSay =
      outcome.reason instanceof UserError && this.rendered && this.element.querySelector(`[data-says=${name}]`);
    if (!canSay) throw outcome.reason;
    this.#say(name, messageOf(outcome.reason));
  }

  async #send(name: string, value: string, stash: Stash, counts: Counts): Promise<void> {
    const offer = ledgerPage(stash.id) ? undefined : this.offer;
    const seen = asSeen(stash, offer);
    const { to, among, identified } = this.preview().values;
    if (name === "give") await send("giveLoot", { ...seen, to, counts, identified });
    else if (name === "discard") await send("discardLoot", { ...seen, counts });
    else if (name === "split") await send("splitLoot", { ...seen, among });
    else await SHARED_ACTIONS[name]?.(stash, value, offer);
    if (name === "show" || name === "journal") return;
    this.#counts = undefined;
    this.forget("identified");
  }
}
