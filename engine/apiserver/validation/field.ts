import { compareStrings, sameValue } from '../../api/objects.ts';
import type { Labels } from '../../api/types/index.ts';

/** Go prints a map in key order. */
export function sortedMap(map: Labels | undefined): Labels | null {
  return map ? Object.fromEntries(Object.entries(map).sort(([a], [b]) => compareStrings(a, b))) : null;
}

/** A place in an object, at which problems are reported in the words of upstream's `field.Error`. */
export class Field {
  /** Shared by every field of the object. */
  readonly errors: string[];
  readonly #parent: Field | undefined;
  readonly #step: string | number;
  readonly #isKey: boolean;

  constructor(parent?: Field, step: string | number = '', isKey = false) {
    this.errors = parent?.errors ?? [];
    this.#parent = parent;
    this.#step = step;
    this.#isKey = isKey;
  }

  get path(): string {
    const parent = this.#parent?.path ?? '';
    return this.#isKey ? `${parent}[${this.#step}]` : parent ? `${parent}.${this.#step}` : `${this.#step}`;
  }

  child(name: string): Field {
    return new Field(this, name);
  }

  /** An index of a list, or a key of a map. */
  at(key: string | number): Field {
    return new Field(this, key, true);
  }

  each<T>(name: string, items: readonly T[] | undefined, visit: (item: T, field: Field, index: number) => void): void {
    if (!items) return;
    const list = this.child(name);
    for (let index = 0; index < items.length; index++) visit(items[index] as T, list.at(index), index);
  }

  report(problem: string, detail?: string): void {
    this.errors.push(`${this.path}: ${problem}${detail ? `: ${detail}` : ''}`);
  }

  required(detail?: string): void {
    this.report('Required value', detail);
  }

  forbidden(detail: string): void {
    this.report('Forbidden', detail);
  }

  invalid(value: unknown, detail: string): void {
    this.report(`Invalid value: ${JSON.stringify(value ?? null)}`, detail);
  }

  duplicate(value: unknown, detail?: string): void {
    this.report(`Duplicate value: ${JSON.stringify(value)}`, detail);
  }

  /** Reports each message of a syntax rule. */
  check<T>(value: T, rule: (value: T) => string[]): void {
    const messages = rule(value);
    if (messages.length > 0) for (const message of messages) this.invalid(value, message);
  }

  /** Like `check`, for a value that must be given. */
  checkRequired<T>(value: T | undefined, rule?: (value: T) => string[]): void {
    if (!value) this.required();
    else if (rule) this.check(value, rule);
  }

  /** An absent value passes. */
  oneOf(value: string | undefined, supported: readonly string[]): void {
    if (value === undefined || supported.includes(value)) return;
    const list = supported.map((each) => `"${each}"`).join(', ');
    this.report(`Unsupported value: ${JSON.stringify(value)}`, `supported values: ${list}`);
  }

  /** Reports a value that is among those `seen`, and adds it to them. */
  unique(value: string, seen: Set<string>): void {
    if (seen.has(value)) this.duplicate(value);
    seen.add(value);
  }

  nonNegative(value: number | undefined): void {
    if (value !== undefined && value < 0) this.invalid(value, 'must be greater than or equal to 0');
  }

  positive(value: number | undefined): void {
    if (value !== undefined && value <= 0) this.invalid(value, 'must be greater than zero');
  }

  immutable<T>(value: T, old: T, show: (value: T) => unknown = (same) => same): void {
    if (!sameValue(value, old)) this.invalid(show(value), 'field is immutable');
  }
}
