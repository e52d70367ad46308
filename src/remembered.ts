/** Works out each text once. It starts afresh after `most`, so that a long-lived program's texts do not pile up. */
export function remembered<Result extends object | string>(work: (text: string) => Result, most = 50_000) {
  const known = new Map<string, Result>();
  return (text: string): Result => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= most) known.clear();
      known.set(text, (result = work(text)));
    }
    return result;
  };
}

/** Works out each object's result once, and keeps it for as long as the object lives. The object must not change. */
export function rememberedFor<Key extends object, Result extends object | number>(work: (key: Key) => Result) {
  const known = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}
