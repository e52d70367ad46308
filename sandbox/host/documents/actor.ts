import { applyChanges, type Data, deepClone } from "../../common/objects.js";
import { isContrary } from "../core/session.js";
import { toPlain } from "./changes.js";
import type { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";
import { classOf, collectionOf, uncountedEffects } from "./registry.js";
import type { Scene } from "./scene.js";
import type { TokenDocument } from "./token.js";

export class ActiveEffect extends BaseDocument {
  static override documentName = "ActiveEffect" as const;
  declare statuses: Set<string>;
  declare disabled: boolean;

  get active(): boolean {
    return !this.disabled;
  }
}

export class Item extends BaseDocument {
  static override documentName = "Item" as const;
  declare type: string;
  declare system: Data;

  get actor(): BaseDocument | null {
    return this.parent;
  }
}

export class Actor extends BaseDocument {
  static override documentName = "Actor" as const;
  declare type: string;
  declare system: Data;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get statuses(): Set<string> {
    const counts = (effect: ActiveEffect) => effect.active && !uncountedEffects.has(effect);
    return new Set(this.effects.filter(counts).flatMap(({ statuses }) => [...statuses]));
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const searched = scenes ? [scenes].flat() : collectionOf<Scene>("Scene").contents;
    return searched.flatMap(({ tokens }) =>
      tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked)),
    );
  }

  getActiveTokens(linked = false, asDocuments = false) {
    return this.getDependentTokens({ linked })
      .filter((token) => token.object)
      .map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Scene } = {}): Promise<BaseDocument> {
    const { randomImg, appendNumber, prependAdjective, ...looks } = deepClone(this._source.prototypeToken) as Data;
    if (appendNumber) looks.name = `${looks.name} (${this.getActiveTokens().length + 1})`;
    return new (classOf("Token"))(applyChanges({ ...looks, actorId: this.id }, toPlain(data)), context);
  }

  async toggleStatusEffect(status: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const present = this.effects.filter(({ statuses }) => statuses.has(status)).map(({ id }) => id ?? "");
    if (present.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false || isContrary("statusesMakeNoEffect")) return undefined;
    return (
      await this.createEmbeddedDocuments("ActiveEffect", [
        { name: status, statuses: [status], flags: { core: { overlay } } },
      ])
    )[0];
  }
}
