/** A Map that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }
  get contents(): T[] {
    return [...this.#entries.values()];
  }
  [Symbol.iterator]() {
    return this.#entries.values();
  }
  keys() {
    return this.#entries.keys();
  }
  values() {
    return this.#entries.values();
  }
  has(id: string): boolean {
    return this.#entries.has(id);
  }
  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }
  delete(id: string): void {
    this.#entries.delete(id);
  }

  get(id: unknown, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(id as string);
    if (strict && !value) throw new Error(`The key ${id} does not exist in the Collection`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }
  map<U>(transform: (value: T) => U): U[] {
    return this.contents.map(transform);
  }
  forEach(visit: (value: T) => void): void {
    this.contents.forEach(visit);
  }
  reduce<U>(fold: (sum: U, value: T) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }
}
