import { withInherited } from "../../common/apply.js";
import { applyChanges, type Data, deepClone, getProperty, setProperty } from "../../common/objects.js";
import type { DocumentName, Source } from "../../common/protocol.js";
import { placeableOf, type Token } from "../core/canvas.js";
import { isContrary, isV14 } from "../core/session.js";
import { prepareToken } from "../core/system-code.js";
import { Actor } from "./actor.js";
import { newSource } from "./changes.js";
import { activeCombat, type Combatant } from "./combat.js";
import { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";
import type { User } from "./user.js";

/** Building one is slow in Foundry, so tests count them. */
export const actorsBuilt = { count: 0 };

const syntheticActors = new WeakMap<TokenDocument, Actor>();

const worldActorOf = ({ actorId }: TokenDocument) => collectionOf<Actor>("Actor").get(actorId) ?? null;

function withDelta(base: Source, delta: Data): Source {
  const { _id, items, effects, ...changes } = delta;
  const place = { holder: { ...delta }, base };
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== null));
  return applyChanges(deepClone(base), {
    ...given,
    items: withInherited(place, "Item"),
    effects: withInherited(place, "ActiveEffect"),
  }) as Source;
}

/** In v14 the name given to an unlinked token, when it is made or later, is stored as its actor's too. */
export function shareName(token: TokenDocument, changes: Data): void {
  const { name } = changes;
  if (!isV14() || token.actorLink || !name || getProperty(changes, "delta.name")) return;
  if (name !== (getProperty(token._source, "delta.name") ?? worldActorOf(token)?.name))
    setProperty(changes, "delta.name", name);
}

export class TokenDocument extends BaseDocument {
  static override documentName = "Token" as const;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare level?: string;

  get baseActor(): Actor | null {
    return isContrary("baseActorIsTheOwn") ? this.actor : worldActorOf(this);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Token | null {
    return placeableOf(this);
  }
  get combatant(): Combatant | null {
    return activeCombat()?.combatants.find(({ token }) => token === this) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** An unlinked token has an actor of its own, with the base actor's id. */
  get actor(): Actor | null {
    const base = worldActorOf(this);
    if (!base || this.actorLink) return base;
    if (!syntheticActors.has(this)) {
      actorsBuilt.count++;
      syntheticActors.set(this, new Actor(this.#actorSource(base), { parent: this, stored: true }));
    }
    return syntheticActors.get(this) ?? null;
  }

  override async _preCreate(options: Data): Promise<void> {
    if (isContrary("newDeltasAreDropped")) this._source.delta = newSource("Token", {}).delta;
    await prepareToken(this, options);
    shareName(this, this._source);
  }

  override _preUpdate(changes: Data): void {
    shareName(this, changes);
  }

  override refresh(source?: Source): void {
    super.refresh(source);
    const actor = syntheticActors.get(this);
    const base = actor && worldActorOf(this);
    if (actor && base) actor.refresh(this.#actorSource(base));
  }

  override getEmbeddedDocument(type: DocumentName): BaseDocument | undefined {
    return (type === "Actor" && this.actor) || undefined;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  #actorSource(base: Actor): Source {
    const delta = this._source.delta as Data;
    const source = withDelta(base._source, { ...delta, name: delta.name ?? ((isV14() && this._source.name) || null) });
    return isContrary("tokenActorsHaveOwnIds") ? { ...source, _id: this.id } : source;
  }
}
