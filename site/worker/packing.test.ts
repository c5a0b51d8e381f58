import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createCluster } from '#engine/cluster/presets.ts';
import { pack, unpack } from './packing.ts';

it('gives back any data, with its keys in order', () => {
  const key = fc.constantFrom('a', 'b', '1', '__proto__');
  const long = 'x'.repeat(40);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, null, long, [long], { a: [long] }),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  fc.assert(
    fc.property(fc.array(value), (data) => {
      expect(JSON.stringify(unpack(pack(data)))).toBe(JSON.stringify(data));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('writes a cluster in less than its JSON', () => {
  const snapshot = createCluster('kubeadm').snapshot();
  expect(JSON.stringify(unpack(pack(snapshot)))).toBe(JSON.stringify(snapshot));
  expect(pack(snapshot).length).toBeLessThan(0.8 * JSON.stringify(snapshot).length);
});

it('refuses data that would be read as a reference', () => {
  expect(() => pack({ files: { '\0': 1 } })).toThrow('NUL');
});
