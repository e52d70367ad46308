import { along, boxAround, distance, type Box, type Segment } from "./geometry.js";

/** More in one bucket are a heap of copies or scribbles, which would slow every search and tell nothing new. */
const FULLEST = 1_000;

/** Files things by where they lie, so that finding those near a spot does not read them all. */
export class Buckets<T> {
  readonly #buckets = new Map<number, T[]>();
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  add(item: T, box: Box): void {
    for (const key of this.#keys(box)) {
      const bucket = this.#buckets.get(key);
      if (!bucket) this.#buckets.set(key, [item]);
      else if (bucket.at(-1) !== item && bucket.length < FULLEST) bucket.push(item);
    }
  }

  /** Piece by piece, or a long diagonal would fill its whole box. */
  addAlong(item: T, segment: Segment): void {
    const pieces = Math.ceil(distance(segment.from, segment.to) / this.#size);
    for (let i = 0; i < pieces; i++) {
      this.add(item, boxAround([along(segment, i / pieces), along(segment, (i + 1) / pieces)]));
    }
  }

  /** Everything that touches the box, with some that only come close, and perhaps twice. */
  near(box: Box): T[] {
    const found = [];
    for (const key of this.#keys(box)) for (const item of this.#buckets.get(key) ?? []) found.push(item);
    return found;
  }

  #keys({ left, top, right, bottom }: Box): number[] {
    const keys = [];
    for (let row = Math.floor(top / this.#size); row * this.#size <= bottom; row++) {
      for (let column = Math.floor(left / this.#size); column * this.#size <= right; column++) {
        keys.push(row * 32_749 + column);
      }
    }
    return keys;
  }
}

export function bucketsOf<T extends Segment>(segments: readonly T[], size: number): Buckets<T> {
  const buckets = new Buckets<T>(size);
  for (const segment of segments) buckets.addAlong(segment, segment);
  return buckets;
}
