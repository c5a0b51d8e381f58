import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { withPolicy } from './csp.ts';

const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const page = (body) => `<html><head><meta charset="utf-8"/></head><body>${body}</body></html>`;

test('exactly the inline scripts that run are allowed, each once', () => {
  const html = page(
    '<script>a < b && "&amp;"</script><script type="module">c\r\nd</script><script type="module">c\nd</script>' +
      '<script src="x.js"></script><script type="application/json">{}</script><p title="<script>e</script>">',
  );
  expect(/script-src ([^;]*)/.exec(withPolicy(html))[1]).toBe(
    `'self' 'wasm-unsafe-eval' ${hash('a < b && "&amp;"')} ${hash('c\nd')}`,
  );
});

test('a second run replaces the policy', () => {
  const edited = withPolicy(page('<script>old()</script>')).replace('old()', 'fresh()');
  expect(withPolicy(edited)).toBe(withPolicy(page('<script>fresh()</script>')));
});

test('a page with no place for a policy fails the build', () => {
  expect(() => withPolicy('<p>')).toThrow(/charset/);
});
