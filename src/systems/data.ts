// Actors and items come from any version of any system, so every field may be missing or of another type.

export function valueAt(data: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data);
}

/** A list or a set is joined with commas. */
export function textAt(data: unknown, path: string): string {
  const value = valueAt(data, path);
  if (Array.isArray(value) || value instanceof Set) return [...value].filter((each) => typeof each === "string").join();
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Also reads text such as "1,900", "340*" and "1/4". */
export function numberAt(data: unknown, path: string): number | undefined {
  const text = textAt(data, path).replace(/[,\s'](?=\d{3}\b)/g, "");
  const [, whole, divisor = 1] = /^(-?\d*[.,]?\d+)(?:\/(\d+))?(?!\d|d\d)/.exec(text) ?? [];
  const number = Number(whole?.replace(",", ".")) / Number(divisor);
  return Number.isFinite(number) ? number : undefined;
}

/** A count of coins or items: what is missing or unreadable is none. */
export function amountAt(data: unknown, path: string): number {
  return numberAt(data, path) ?? 0;
}

/** A copy with one field changed. */
export function withValue<Data>(data: Data, path: string, value: unknown): Data {
  const [key = "", ...rest] = path.split(".");
  const inner = rest.length > 0 ? withValue(valueAt(data, key), rest.join("."), value) : value;
  return { ...(typeof data === "object" && data), [key]: inner } as Data;
}

/** The path of every plain value in some data. */
export function pathsIn(data: unknown, prefix = ""): string[] {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return [prefix.slice(1)];
  return Object.entries(data).flatMap(([key, value]) => pathsIn(value, `${prefix}.${key}`));
}
