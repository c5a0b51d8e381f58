import type { KubeObject } from '../api/types/index.ts';

/** The keys of objects, by values derived from them. */
export class KeyIndex<T extends KubeObject> {
  readonly #valuesOf: (object: T) => readonly string[];
  /** Most values belong to one object, which needs no set. */
  readonly #keys = new Map<string, string | Set<string>>();

  constructor(valuesOf: (object: T) => readonly string[]) {
    this.#valuesOf = valuesOf;
  }

  keysOf(value: string): string[] {
    const keys = this.#keys.get(value);
    if (keys === undefined) return [];
    return typeof keys === 'string' ? [keys] : [...keys];
  }

  update(key: string, before: T | undefined, after: T | undefined): void {
    const values = after && this.#valuesOf(after);
    if (before) for (const value of this.#valuesOf(before)) if (!values?.includes(value)) this.#delete(value, key);
    if (values) for (const value of values) this.#add(value, key);
  }

  #add(value: string, key: string): void {
    const keys = this.#keys.get(value);
    if (keys === undefined) this.#keys.set(value, key);
    else if (typeof keys !== 'string') keys.add(key);
    else if (keys !== key) this.#keys.set(value, new Set<string>().add(keys).add(key));
  }

  #delete(value: string, key: string): void {
    const keys = this.#keys.get(value);
    const isEmptied = typeof keys === 'object' ? keys.delete(key) && keys.size === 0 : keys === key;
    if (isEmptied) this.#keys.delete(value);
  }
}
