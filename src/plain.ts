/** A copy that is plain JSON: it has no undefined fields, and shares nothing with the original or within itself. */
export function asPlainJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** For spreading over defaults, which a field that is present but undefined would wipe out. */
export function withoutUndefined<Data extends object>(data: Data): Partial<Data> {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Partial<Data>;
}
