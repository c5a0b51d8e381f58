import { describe, expect, it } from 'vitest';
import { JsonCache } from './json-cache.ts';

describe('JsonCache', () => {
  it('finds a value by an equal key', () => {
    const cache = new JsonCache<string>();
    cache.set({ containers: [{ name: 'a' }] }, 'first');
    cache.set({ containers: [{ name: 'b' }] }, 'second');
    expect(cache.get({ containers: [{ name: 'a' }] })).toBe('first');
  });

  it('does not mistake a key for another with the same hash', () => {
    const cache = new JsonCache<string>();
    cache.set({ name: 1 }, 'first');
    expect([{ name: '1' }, { nome: 1 }].map((key) => cache.get(key))).toEqual([undefined, undefined]);
  });
});
