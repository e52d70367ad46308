import { canvas } from "../core/canvas.js";
import { CONFIG } from "../core/config.js";
import { isContrary, session } from "../core/session.js";
import type { Actor } from "./actor.js";
import type { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";
import type { Scene } from "./scene.js";
import type { TokenDocument } from "./token.js";
import type { User } from "./user.js";

export class Combatant extends BaseDocument {
  static override documentName = "Combatant" as const;
  declare defeated: boolean;
  declare hidden: boolean;

  get combat(): BaseDocument | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return collectionOf<Scene>("Scene").get(this._source.sceneId)?.tokens.get(this._source.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? collectionOf<Actor>("Actor").get(this._source.actorId) ?? null;
  }
  get isDefeated(): boolean {
    if (isContrary("defeatIsOnlyTheFlag")) return this.defeated;
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override refresh(source = this._source): void {
    super.refresh(source);
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  /** What the tracker's skull does: two writes, so two signals. */
  async toggleDefeated(): Promise<void> {
    const defeated = !this.isDefeated;
    await this.update({ defeated });
    await this.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
  }
}

export class Combat extends BaseDocument {
  static override documentName = "Combat" as const;
  declare combatants: Collection<Combatant>;
  declare active: boolean;
  declare round: number;

  get scene(): Scene | null {
    return collectionOf<Scene>("Scene").get(this._source.scene) ?? null;
  }
  get started(): boolean {
    return this.round > 0;
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ _source }) => _source.tokenId === (typeof token === "string" ? token : token.id));
  }

  /** As pf2e does on Foundry 13, which takes a token that is not on the canvas for an orphan. */
  override createEmbeddedDocuments(...[type, list, options]: Parameters<BaseDocument["createEmbeddedDocuments"]>) {
    const isDrawn = (data: object) => "tokenId" in data && canvas.scene?.tokens.has(String(data.tokenId));
    return super.createEmbeddedDocuments(type, session.system === "pf2e" ? list.filter(isDrawn) : list, options);
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }
}

export function activeCombat(): Combat | null {
  const here = collectionOf<Combat>("Combat").filter(({ scene }) => !scene || scene === canvas.scene);
  return here.find(({ active }) => active) ?? here[0] ?? null;
}

export async function addToCombat(tokens: TokenDocument[]): Promise<Combat> {
  const combat = activeCombat() ?? ((await Combat.create({ scene: tokens[0]?.parent?.id, active: true })) as Combat);
  const joining = tokens.filter((token) => combat.getCombatantsByToken(token).length === 0);
  await combat.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
  );
  return combat;
}
