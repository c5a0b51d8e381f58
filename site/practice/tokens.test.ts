import { expect, test } from 'vitest';
import { highlight } from '../exercises/highlight.ts';
import { COLOURS, commandTokens, yamlTokens } from './tokens.ts';

const MANIFEST = `spec:
  tolerations:
  - key: node.kubernetes.io/unreachable
    tolerationSeconds: 20
  nodeSelector:
    example.com/disk: "2"
  values:
  - nginx:1.27`;

test.each([
  ['yaml', MANIFEST, yamlTokens],
  ['bash', "kubectl get pods -o wide | grep -E 'a | b'", commandTokens],
])('%s keeps its text, and is coloured as in a chapter', async (lang, code, tokensOf) => {
  const tokens = tokensOf(code);
  expect(tokens.map(({ text }) => text).join('')).toBe(code);
  const html = await highlight(code, lang);
  const spans = [...html.matchAll(/<span style="--shiki-dark:(#\w+);--shiki-light:(#\w+)">([^<]*)/g)];
  const theirs = spans.flatMap(([, dark, light, text]) =>
    Object.values(COLOURS).some((each) => each.dark === dark) ? [[text.trim(), { dark, light }]] : [],
  );
  const letters = (pairs) => pairs.flatMap(([text, colour]) => (text.match(/\w/g) ?? []).map((each) => [each, colour]));
  expect(letters(tokens.map(({ text, role }) => [text, COLOURS[role]]))).toEqual(letters(theirs));
});
