import { expect, test } from 'vitest';
import { warmUp } from './warm-up.ts';

test('every command of the warm-up succeeds, so that it reaches the code that it is there for', async () => {
  expect(new Set(await warmUp())).toEqual(new Set([0]));
});
