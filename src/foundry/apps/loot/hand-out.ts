import { isCoin, splitCoins, thingsIn } from "../../../loot/portions.js";
import type { Stash } from "../../../loot/stash.js";
import { formatCount } from "../../../money/format.js";
import { countItem, describeItem } from "../../../treasure/describe.js";
import type { Hoard } from "../../../treasure/hoard.js";
import { derivedId } from "../../common/documents.js";
import { guarded, messageOf, requireGM, UserError } from "../../common/errors.js";
import { listInWords, t } from "../../common/i18n.js";
import { send } from "../../commands/send.js";
import { templatePath } from "../../common/identity.js";
import { partyActor, partyMembers } from "../../world/monsters/party.js";
import { hoardView, holdsNothing } from "../../world/treasure/hoard-view.js";
import { quotedCoin } from "../../world/treasure/options.js";
import { ModuleWindow } from "../window.js";
import { ACTIONS, stashFor } from "../../commands/loot/actions.js";
import { actorAt, canHold, requireHolder, systemProblem } from "../../world/loot/gifts.js";
import { readStash, watchStash } from "../../commands/loot/ledger.js";
import { COPY, saveCopy } from "./save-copy.js";
import { stashView } from "../../world/loot/stash-view.js";

export interface Offer {
  /** The same id is the same stash, so nothing is handed out twice. */
  id: string;
  title: string;
  hoard: Hoard;
}

const windows = new Map<string, HandOutWindow>();

export function openHandOut(offer: Offer): Promise<void> {
  const id = offer.id.replace(COPY, "");
  // A saved copy may hold only part of its stash, so it counts only once the ledger has forgotten that.
  return openStash(id, id !== offer.id && readStash(id) ? undefined : { ...offer, id });
}

export async function openStash(id: string, offer?: Offer): Promise<void> {
  requireGM();
  stashFor({ id, source: offer });
  const window = windows.get(id) ?? new HandOutWindow({ id: `hoardwright-hand-out-${derivedId(id)}` });
  windows.set(id, Object.assign(window, { stashId: id, offer }));
  await window.render({ force: true });
}

/** The monsters whose hoard this is are often still selected. */
function selectedActors(): Actor.Implementation[] {
  const isHostile = (token: TokenDocument) => token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  return canvas.tokens?.controlled.flatMap(({ actor, document }) => (actor && !isHostile(document) ? actor : [])) ?? [];
}

class HandOutWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["hoardwright-hand-out"],
    window: { title: "HOARDWRIGHT.Loot.Window.Title", icon: "fa-solid fa-hand-holding" },
    position: { width: 520 },
    form: { handler: async () => undefined, closeOnSubmit: false },
    actions: {
      loot: guarded(function (this: HandOutWindow, event: PointerEvent, button: HTMLElement) {
        // The second click of a double click would land on whatever the first one drew there.
        return event.detail < 2 && this.#press(button.dataset.loot ?? "");
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("loot/hand-out"), scrollable: [".hoardwright-things"] } };

  stashId = "";
  offer?: Offer;
  #shown?: Stash;
  /** The party, then the selected tokens, then actors that were dropped here. */
  #actors = [...new Set([partyActor() ?? [], partyMembers(), selectedActors()].flat())].filter(canHold);
  #to = this.#actors[0]?.uuid;
  #leftOut = new Set(this.#actors.filter((actor) => !partyMembers().includes(actor)).map(({ uuid }) => uuid));
  #unwatch?: () => void;

  protected override async _prepareContext(
    options: foundry.applications.api.ApplicationV2.RenderOptions & { isFirstRender: boolean },
  ) {
    const stash = (this.#shown = stashFor({ id: this.stashId, source: this.offer }));
    const { coinage } = stash.left;
    return {
      ...(await super._prepareContext(options)),
      ...stashView(stash),
      id: this.id,
      hoard: hoardView(stash.left),
      things: thingsIn(stash.left).map((thing) => ({
        quantity: thing.quantity,
        label: "unitValue" in thing ? describeItem(thing, coinage, quotedCoin(coinage)) : thing.name,
        magic: !("unitValue" in thing),
      })),
      hasCoins: thingsIn(stash.left).some(isCoin),
      problem: systemProblem(),
      actors: this.#actors.map(({ uuid, name }) => ({
        uuid,
        name,
        chosen: uuid === this.#to,
        shares: !this.#leftOut.has(uuid),
      })),
    };
  }

  protected override async _onRender(): Promise<void> {
    this.#unwatch ??= watchStash(this.stashId, () => this.render());
    this.acceptDrops(".hoardwright-hand-out-body", async ({ type, uuid }) => {
      if (type !== "Actor") return;
      const actor = requireHolder(await actorAt(uuid));
      this.#actors = [...new Set([...this.#actors, actor])];
      this.#to = actor.uuid;
      await this.render();
    });
    this.element.onchange = () => this.#readChoices();
    this.#readChoices();
  }

  protected override _onClose(): void {
    this.#unwatch?.();
    windows.delete(this.stashId);
  }

  #inputs(name: string): HTMLInputElement[] {
    return [...this.element.querySelectorAll<HTMLInputElement>(`[name=${name}]`)];
  }

  #sharers(): string[] {
    return this.#inputs("shares").flatMap(({ checked, value }) => (checked ? value : []));
  }

  #readChoices(): void {
    this.#to = this.#inputs("to")[0]?.value ?? this.#to;
    for (const { checked, value } of this.#inputs("shares")) this.#leftOut[checked ? "delete" : "add"](value);
    const heads = this.#sharers().length;
    if (!this.#shown || heads === 0) return this.#say("shares", "");
    const { each, left } = splitCoins(this.#shown.left, heads);
    const coins = ({ lots }: Hoard) => listInWords(lots.flatMap(({ items }) => items.filter(isCoin).map(countItem)));
    const odd = coins(left) && t("Loot.Window.Remainder", { coins: coins(left) });
    this.#say(
      "shares",
      holdsNothing(each) ? t("Loot.Errors.TooFewCoins") : `${t("Loot.Window.Each", { coins: coins(each) })} ${odd}`,
    );
  }

  #say(place: string, text: string): void {
    this.element.querySelector(`[data-says=${place}]`)?.replaceChildren(text);
  }

  /** Undefined when a box is wrong; the reason is then beside it. */
  #readCounts(): number[] | undefined {
    const boxes = this.#inputs("count");
    for (const [line, box] of boxes.entries()) {
      box.ariaInvalid = String(!box.validity.valid);
      this.#say(
        `count${line}`,
        box.validity.valid ? "" : t("Loot.Errors.Count", { most: formatCount(Number(box.max)) }),
      );
    }
    const wrong = boxes.find((box) => !box.validity.valid);
    wrong?.focus();
    return wrong ? undefined : boxes.map((box) => Number(box.value));
  }

  async #press(name: string): Promise<void> {
    const stash = this.#shown;
    if (!stash) return;
    if (name === "show" || name === "journal") return saveCopy(stash, name);
    const action = ACTIONS.find((known) => known === name);
    if (!action) {
      for (const box of this.#inputs("count")) box.value = name === "all" ? box.max : "0";
      return;
    }

    const counts = action === "give" || action === "discard" ? this.#readCounts() : [];
    if (!counts) return;
    const to = action === "split" ? this.#sharers() : action === "give" && this.#to ? [this.#to] : [];
    const identified = this.#inputs("identified")[0]?.checked;
    try {
      await send("changeLoot", {
        action,
        id: stash.id,
        revision: stash.revision,
        source: this.offer,
        to,
        counts,
        identified,
      });
    } catch (error) {
      if (!(error instanceof UserError) || !this.element.querySelector(`[data-says=${action}]`)) throw error;
      this.#say(action, messageOf(error));
    }
  }
}
