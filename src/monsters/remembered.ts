const MOST_REMEMBERED = 50_000;

/** Works out each text once: a compendium's thousands of names are read again at every change to a preview. */
export function remembered<Result extends object | string>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const result = known.get(text) ?? work(text);
    known.set(text, result);
    return result;
  };
}
