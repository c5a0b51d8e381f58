import { expect, it } from 'vitest';
import { testKubectl } from '../testing.ts';

const kubectl = testKubectl();

it.each([
  ['endless loops', '{{range 100000}}{{range 100000}}{{end}}{{end}}'],
  ['a text that doubles', '{{$a := "ab"}}{{range 100}}{{$a = print $a $a}}{{end}}'],
  ['deep nesting', `{{${'('.repeat(3000)}1${')'.repeat(3000)}}}`],
  ['a rare format', '{{printf "%x" 1}}'],
])('says that it does not simulate %s', async (_, template) => {
  const result = await kubectl(['get', 'node', 'node01', '--template', template]);
  expect(result).toEqual({ status: 1, out: '', err: expect.stringContaining('not simulated') });
});

it("finds no key in JavaScript's prototypes", async () => {
  const template = '{{.constructor}} {{index . "__proto__"}} {{exists . "toString"}}';
  expect((await kubectl(['get', 'node', 'node01', '--template', template])).out).toBe('<no value> <no value> false');
});
