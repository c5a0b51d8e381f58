import { sameValue } from '../api/objects.ts';

const PRIME = 0x01000193;

function hashJson(value: unknown, seed: number): number {
  let state = seed;
  if (Array.isArray(value)) {
    for (const item of value) state = hashJson(item, state);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) state = hashJson((value as Record<string, unknown>)[key], state ^ key.length);
  } else {
    const text = typeof value === 'string' ? value : String(value);
    for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), PRIME);
  }
  return Math.imul(state, PRIME) >> 1;
}

/** A cache whose keys are JSON values, compared by content. Of two keys with one hash, it keeps the later. */
export class JsonCache<V> {
  readonly #entries = new Map<number, { readonly key: unknown; readonly value: V }>();

  get(key: unknown): V | undefined {
    const entry = this.#entries.get(hashJson(key, 1));
    return entry && sameValue(entry.key, key) ? entry.value : undefined;
  }

  /** The key must not change afterwards. */
  set(key: unknown, value: V): void {
    this.#entries.set(hashJson(key, 1), { key, value });
  }
}
