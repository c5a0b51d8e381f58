import { expect, test } from 'vitest';
import { findDamage } from './damage.ts';

const POD = 'apiVersion: v1\nkind: Pod\n';

test.each([
  [`cat <<EOF | kubectl apply -f -\n${POD}EOF\n`, 1, 'shell command'],
  [`${POD}EOF\n`, 3, 'shell command'],
  ['  1 apiVersion: v1\n  2 kind: Pod\n', 1, 'line number'],
  ['> apiVersion: v1\n> kind: Pod\n', 1, 'quotation'],
  [POD.replace('kind', '\x1b[36mkind\x1b[0m'), 2, 'colour code'],
  [[...POD].join('\0'), 1, 'UTF-16'],
  [`${POD}\x1a`, 3, 'control character'],
  [POD.replace('Pod', 'Ｐｏｄ'), 2, 'full-width letters'],
  ['```json\n{\n\t"kind": "Pod"\n}\n```', 1, 'fence'],
  ['apiVersion: v1\n  kind: Pod\n', 2, 'indentation'],
])('%j is blamed on line %i', (text, line, cause) => {
  expect(findDamage(text)).toEqual([{ line, cause: expect.stringContaining(cause) }]);
});

test('a script in a block scalar is not blamed', () => {
  expect(findDamage(`${POD}run: |\n  cat <<EOF\n  > apiVersion: v1\n  EOF\n`)).toEqual([]);
});
