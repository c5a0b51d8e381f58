import { expect, test } from 'vitest';
import { inlineMarkdown } from './markdown.ts';

test.each([
  ['**taint(테인트)**는', '<strong>taint(테인트)</strong>는'],
  ['**どこへ行きますか？**と', '<strong>どこへ行きますか？</strong>と'],
  ['a *b* and **c**', 'a <em>b</em> and <strong>c</strong>'],
])('emphasis is seen in %s', (text, html) => {
  expect(inlineMarkdown(text)).toBe(html);
});
