export type Data = Record<string, unknown>;

/** In Node each tab has an `Object` of its own, so a plain object is told by the length of its prototype chain. */
export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object) === null;

/** Copies arrays and plain objects; instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path) return undefined;
  if (isData(object) && path in object) return object[path];
  return path.split(".").reduce((at, key) => (typeof at === "object" && at ? (at as Data)[key] : undefined), object);
}

export function setProperty(object: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return;
  if (rest.length === 0) object[key] = value;
  else setProperty((object[key] ??= {}) as Data, rest.join("."), value);
}

export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

/** Objects merge, anything else is replaced; "-=key" deletes and "==key" replaces an object whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const old = target[key];
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? applyChanges(isData(old) ? old : {}, value) : deepClone(value);
  }
  return target;
}

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}
