import { expect, it } from 'vitest';
import { showControls } from './screen-text.ts';

it.each([
  ['\x1b[2Jgone\x07', '^[[2Jgone^G'],
  ['over\rwrite\b\x7f', 'over^Mwrite^H^?'],
  ['\u009b31m', 'M-^[31m'],
  ['a\tb\r\n한글\n', 'a\tb\r\n한글\n'],
])('shows %j as %j', (text, shown) => {
  expect(showControls(text)).toBe(shown);
});
