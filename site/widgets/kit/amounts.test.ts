import { expect, test } from 'vitest';
import { formatAmount } from './amounts.ts';

test.each([
  ['cpu', 0, '0'],
  ['cpu', 250, '250m'],
  ['cpu', 1250, '1.25'],
  ['memory', 1, '1'],
  ['memory', 300e6, '300M'],
  ['memory', 1.8e9, '1.8G'],
  ['memory', 4 * 2 ** 20, '4Mi'],
  ['memory', 1.5 * 2 ** 30, '1.5Gi'],
  ['memory', 1e9 + 2 ** 30, '2.07G'],
] as const)('%s of %d is written %s', (resource, amount, text) => {
  expect(formatAmount(resource, amount)).toBe(text);
});
