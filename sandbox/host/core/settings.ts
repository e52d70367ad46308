import { deepClone, randomID } from "../../common/objects.js";
import type { ApplicationV2 } from "../applications/application.js";
import type { BaseDocument } from "../documents/document.js";
import { classOf, collectionOf } from "../documents/registry.js";
import { Hooks } from "./hooks.js";
import { isContrary, session } from "./session.js";
import { allowKeys, violation } from "./violation.js";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown): void;
}

interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const configs = new Map<string, SettingConfig>();

const configOf = (id: string): SettingConfig =>
  configs.get(id) ?? violation(`"${id}" is not a registered game setting`);
const ownerOf = (id: string): string | null => (configOf(id).scope === "user" ? session.userId : null);
const storedSetting = (id: string) =>
  collectionOf("Setting").find(({ _source }) => _source.key === id && _source.user === ownerOf(id));

/** Two tabs that first write a setting at once must make one document. */
function idFor(id: string): string {
  if (isContrary("settingsCanDouble")) return randomID();
  let hash = 0n;
  for (const letter of `${id}${ownerOf(id)}`)
    hash = BigInt.asUintN(64, hash * 1099511628211n + BigInt(letter.charCodeAt(0)));
  return hash.toString(16).padStart(16, "0");
}

function read(id: string): unknown {
  const { scope, type, default: initial = null } = configOf(id);
  const json =
    scope === "client" ? (localStorage.getItem(id) ?? session.clientSettings[id]) : storedSetting(id)?._source.value;
  const value = typeof json === "string" ? JSON.parse(json) : deepClone(initial);
  return value !== null && (type === String || type === Number || type === Boolean)
    ? (type as (value: unknown) => unknown)(value)
    : value;
}

export const settings = {
  settings: configs,
  menus: new Map<string, MenuConfig>(),

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    allowKeys("A setting", config, "name hint scope config type default choices range requiresReload onChange input");
    configs.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },

  registerMenu(namespace: string, key: string, menu: MenuConfig): void {
    allowKeys("A settings menu", menu, "name label hint icon type restricted");
    this.menus.set(`${namespace}.${key}`, menu);
  },

  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),

  async set(namespace: string, key: string, value: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const json = JSON.stringify(value ?? configOf(id).default ?? null);
    if (configOf(id).scope === "client") {
      localStorage.setItem(id, json);
      configOf(id).onChange?.(read(id));
    } else {
      const stored = storedSetting(id);
      await (stored?.update({ value: json }) ??
        classOf("Setting").create({ _id: idFor(id), key: id, value: json, user: ownerOf(id) }, { keepId: true }));
    }
    return read(id);
  },
};

for (const hook of ["createSetting", "updateSetting"]) {
  Hooks.on(hook, ({ _source }: BaseDocument) => {
    const id = String(_source.key);
    if (configs.has(id) && _source.user === ownerOf(id)) configOf(id).onChange?.(read(id));
  });
}
