import { CONST } from "../core/config.js";
import { session } from "../core/session.js";
import { Collection } from "./collection.js";
import { BaseDocument } from "./document.js";
import { collectionOf } from "./registry.js";

export class User extends BaseDocument {
  static override documentName = "User" as const;
  declare role: number;

  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === session.userId;
  }
  get active(): boolean {
    return session.online.includes(this.id ?? "");
  }
  get isActiveGM(): boolean {
    return this === (collectionOf<User>("User") as Users).activeGM;
  }
  get character(): BaseDocument | null {
    return collectionOf("Actor").get(this._source.character) ?? null;
  }
}

export class Users extends Collection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id)))[0] ?? null;
  }
}
